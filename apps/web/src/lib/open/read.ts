import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import { contentsOfFiles, contentsOfFolder, type Contents } from '@tileturn/shell/opening';
import { folderOf, isLevelFile, MANIFEST } from '@tileturn/shell/packs';
import { readFile } from './files.ts';
import type { Given } from './folders.ts';

/** Room for one level whose two files are each at the limit. */
const MOST_BYTES = 2 * LIMITS.fileBytes;

/** Of a folder, only the files that can belong to a level are read. */
export async function readGiven({ folder, files }: Given): Promise<Contents> {
  const manifest = files.has(MANIFEST) ? (await readFile(files.get(MANIFEST)!)).text : '';
  const wanted = [...files].filter(
    ([path, { name }]) =>
      !folder || path === MANIFEST || isLevelFile(path) || manifest.includes(name),
  );
  if (wanted.length > 1 && wanted.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES)
    throw new InputError(`${printable(folder ?? 'These files')}: ${FILE_TOO_LARGE}`);

  const texts = new Map<string, string>();
  for (const [path, file] of wanted) texts.set(path, (await readFile(file)).text);
  return folder ? contentsOfFolder(folderOf(folder, texts)) : contentsOfFiles(texts);
}
