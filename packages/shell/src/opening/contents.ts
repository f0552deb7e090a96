// Decides what a user's file or folder holds, for both apps. Nothing is parsed or loaded yet.

import { MOST_PARTS, groupLevels, type TextFile } from '../files/index.ts';
import { findLinks } from '../links/find.ts';
import { fileIn, folderOf, isLevelFile, MANIFEST, type Folder } from '../packs/folder.ts';
import { looksLikePack } from '../packs/recognise.ts';

export type Contents =
  /** The files of one level, which may be broken or not all there. */
  | { readonly kind: 'level'; readonly files: TextFile[] }
  | { readonly kind: 'link'; readonly link: string }
  | PackContents;

export type PackContents =
  | { readonly kind: 'manifest' | 'pack-file'; readonly file: TextFile }
  | { readonly kind: 'folder'; readonly folder: Folder };

export function contentsOfFile(file: TextFile): Contents {
  const { name, text } = file;
  if (name.split(/[\\/]/).at(-1) === MANIFEST) return { kind: 'manifest', file };
  if (looksLikePack(text)) return { kind: 'pack-file', file };
  const [link] = findLinks(text);
  return link ? { kind: 'link', link } : { kind: 'level', files: [file] };
}

/** Files that were picked together are a pack if they hold several levels. */
export function contentsOfFiles(texts: ReadonlyMap<string, string>): Contents {
  const files = [...texts].map(([name, text]) => ({ name, text }));
  if (files.length === 1) return contentsOfFile(files[0]!);
  if (!texts.has(MANIFEST) && groupLevels(files).levels.length < 2) return { kind: 'level', files };
  return { kind: 'folder', folder: folderOf('My levels', texts) };
}

/** A folder is a pack, unless it holds just the files of one level. */
export function contentsOfFolder(folder: Folder): Contents {
  const files = [];
  for (const path of folder.list()) {
    if (isLevelFile(path)) files.push(fileIn(folder, path));
    if (path === MANIFEST || files.length > MOST_PARTS) return { kind: 'folder', folder };
  }
  const { levels, unclear } = groupLevels(files);
  const isLevel = levels.length === 1 && !unclear[0] && files.every(({ problem }) => !problem);
  return isLevel ? { kind: 'level', files } : { kind: 'folder', folder };
}
