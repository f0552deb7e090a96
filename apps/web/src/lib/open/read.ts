import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import {
  contentsOfFile,
  contentsOfFiles,
  contentsOfFolder,
  type Contents,
} from '@tileturn/shell/opening';
import { folderOf, isManifest, isPackFile } from '@tileturn/shell/packs';
import { readFile, readStart } from './files.ts';
import type { Given } from './folders.ts';

/** Room for one level whose two files are each at the limit. */
const MOST_BYTES = 2 * LIMITS.fileBytes;

/** Of a folder, only the files that can belong to a level are read. */
export async function readGiven({ folder, files }: Given): Promise<Contents> {
  if (!folder && files.size === 1) return contentsOfFile(await readStart([...files.values()][0]!));

  let manifests = '';
  for (const [path, file] of files) if (isManifest(path)) manifests += (await readFile(file)).text;
  const wanted = [...files].filter(
    ([path, { name }]) => !folder || isPackFile(path) || manifests.includes(name),
  );
  if (wanted.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES)
    throw new InputError(`${printable(folder ?? 'These files')}: ${FILE_TOO_LARGE}`);

  const texts = new Map<string, string>();
  for (const [path, file] of wanted) texts.set(path, (await readFile(file)).text);
  return folder ? contentsOfFolder(folderOf(folder, texts)) : contentsOfFiles(texts);
}
