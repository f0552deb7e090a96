// Decides what a user's file or folder holds, for both apps. Nothing is parsed or loaded yet.

import { archiveFault, FILE_TOO_LARGE, InputError, printable } from '@tileturn/core';
import { looksLikeExport } from '../export/recognise.ts';
import { groupLevels, MOST_PARTS, type TextFile } from '../files/index.ts';
import { findLinks, isWholeLink } from '../links/find.ts';
import { fileIn, folderOf, isManifest, isPackFile, type Folder } from '../packs/folder.ts';

export interface UserFile extends TextFile {
  /** Whether the file is over the limit of a file, so that `text` is only its start. */
  readonly isCut?: boolean;
}

export type Contents =
  /** The files of one level, which may be broken or not all there. */
  | { readonly kind: 'level'; readonly files: TextFile[] }
  | { readonly kind: 'link'; readonly link: string }
  | OtherContents;

/** Each is either a pack, or has a message that says what to do with it. */
export type OtherContents =
  | { readonly kind: FileKind; readonly file: UserFile }
  | { readonly kind: 'folder'; readonly folder: Folder };

export type FileKind =
  | 'manifest'
  | 'pack-file'
  | 'game'
  | 'page'
  | 'level-set'
  | 'answers'
  | 'backup';

/** These have limits of their own. */
const MAY_BE_LARGE: readonly (FileKind | undefined)[] = ['level-set', 'answers', 'backup'];

/** Throws an `InputError` for an archive, or a file that is too large for its kind. */
export function contentsOfFile(file: UserFile): Contents {
  const kind = kindOf(file);
  const isTooLarge = file.isCut && !MAY_BE_LARGE.includes(kind);
  const fault = archiveFault(file.text) ?? (isTooLarge && FILE_TOO_LARGE);
  if (fault) throw new InputError(`${printable(file.name)}: ${fault}`);
  if (kind && kind !== 'page') return { kind, file };

  const links = findLinks(file.text);
  const link = links.find(isWholeLink) ?? (kind ? undefined : links[0]);
  if (link) return { kind: 'link', link };
  return kind ? { kind, file } : { kind: 'level', files: [file] };
}

function kindOf({ name, text }: TextFile): FileKind | undefined {
  if (isManifest(name)) return 'manifest';
  // A game's script names every other format, so it is tested first.
  if (looksLikeExport(text)) return 'game';
  if (/^\s*<(!doctype|html)/i.test(text)) return 'page';
  if (/"format"\s*:\s*"tileturn-progress"/.test(text)) return 'backup';
  const [firstObject = ''] = /^\s*(?:```.*\s*|\[\s*)?\{.*/.exec(text) ?? [];
  const has = (field: string): boolean => new RegExp(`"${field}"\\s*:`).test(firstObject);
  if (!has('levels')) {
    if (has('files')) return 'level-set';
    if (has('id') && has('moves')) return 'answers';
    if (/\.(jsonl|ndjson)$/i.test(name)) return 'level-set';
  }
  // Any other JSON is meant as a pack, even in the wrong encoding. RTF starts with a brace too.
  return /^\s*\{\s*"|tileturn-pack/.test(text.replaceAll('\0', '')) ? 'pack-file' : undefined;
}

/** Files that were picked together are a pack if they hold several levels. */
export function contentsOfFiles(texts: ReadonlyMap<string, string>): Contents {
  const files = [...texts].map(([name, text]) => ({ name, text }));
  if (files.some(({ name }) => isManifest(name)) || groupLevels(files).levels.length > 1)
    return { kind: 'folder', folder: folderOf('My levels', texts) };
  return { kind: 'level', files };
}

/** A folder is a pack, unless it holds just the files of one level. */
export function contentsOfFolder(folder: Folder): Contents {
  const files = [];
  for (const path of folder.list()) {
    if (!isPackFile(path)) continue;
    files.push(fileIn(folder, path));
    if (isManifest(path) || files.length > MOST_PARTS) return { kind: 'folder', folder };
  }
  const { levels, unclear } = groupLevels(files);
  const isLevel = levels.length === 1 && !unclear[0] && files.every(({ problem }) => !problem);
  return isLevel ? { kind: 'level', files } : { kind: 'folder', folder };
}
