import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import { GAMES, type TextFile } from '@tileturn/shell';

export async function readFile(file: File): Promise<TextFile> {
  const name = printable(file.name);
  if (file.size > LIMITS.fileBytes) throw new InputError(`${name}: ${FILE_TOO_LARGE}`);
  try {
    // Not `file.text()`, which some browsers let follow a UTF-16 mark that the command refuses.
    return { name, text: new TextDecoder().decode(await file.arrayBuffer()) };
  } catch (cause) {
    throw new InputError(`${name}: this cannot be read as a file`, { cause });
  }
}

/** The files of a drop. A folder stands for the level files in it. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entry = files.length === 1 ? items[0]?.webkitGetAsEntry() : undefined;
  if (!entry?.isDirectory) return [...files];

  const folder = entry as FileSystemDirectoryEntry;
  const fileOf = (part: string): Promise<File> =>
    new Promise((resolve, reject) =>
      folder.getFile(
        `${part}.txt`,
        {},
        (found) => (found as FileSystemFileEntry).file(resolve, reject),
        reject,
      ),
    );
  try {
    return await Promise.any(GAMES.map(({ parts }) => Promise.all(parts.map(fileOf))));
  } catch (cause) {
    const wanted = GAMES.map(({ parts }) => parts.map((part) => `${part}.txt`).join(' and '));
    const message = `this is a folder, and holds neither ${wanted.join(' nor ')}`;
    throw new InputError(`${printable(folder.name)}: ${message}`, { cause });
  }
}
