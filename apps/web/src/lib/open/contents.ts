import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import { groupLevels, type TextFile } from '@tileturn/shell/files';
import { findLinks } from '@tileturn/shell/links';
import {
  folderOf,
  isLevelFile,
  looksLikePack,
  MANIFEST,
  packFromFolder,
  readPack,
  type Pack,
} from '@tileturn/shell/packs';
import { readFile } from './files.ts';
import type { Given } from './folders.ts';

/** `files` are those of one level, which may be broken or not all there. */
export type Contents = { pack: Pack } | { link: string } | { files: TextFile[] };

/** Room for one level whose two files are each at the limit. */
const MOST_BYTES = 2 * LIMITS.fileBytes;

/** Works out what the user gave. Several levels make a pack. */
export async function contentsOf({ folder, files }: Given): Promise<Contents> {
  const manifest = files.has(MANIFEST) ? (await readFile(files.get(MANIFEST)!)).text : undefined;
  const isWanted = (path: string, { name }: File): boolean =>
    !folder || path === MANIFEST || isLevelFile(path) || Boolean(manifest?.includes(name));
  const wanted = [...files].filter(([path, file]) => isWanted(path, file));
  if (wanted.length > 1 && wanted.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES)
    throw new InputError(`${printable(folder ?? 'These files')}: ${FILE_TOO_LARGE}`);

  const texts = new Map<string, string>();
  for (const [path, file] of wanted) texts.set(path, (await readFile(file)).text);
  const read = [...texts].map(([path, text]) => ({ name: printable(path), text }));

  const [only] = !folder && read.length === 1 ? read : [];
  if (only && manifest !== undefined)
    throw new InputError(`${MANIFEST}: choose the whole folder that holds it`);
  if (only && looksLikePack(only.text)) return { pack: readPack(only.text, only.name) };
  const [link] = findLinks(only?.text ?? '');
  if (link) return { link };

  const isEmptyFolder = folder !== undefined && read.length === 0;
  if (manifest === undefined && !isEmptyFolder && groupLevels(read).levels.length < 2)
    return { files: read };
  return { pack: packFromFolder(folderOf(folder ?? 'My levels', texts)) };
}
