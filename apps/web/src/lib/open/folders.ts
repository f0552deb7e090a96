// A browser gives a folder in two ways: as a tree from a drop, and as a list from a picker.

import { grouped, InputError, printable } from '@tileturn/core';
import { isIgnored } from '@tileturn/shell/files';
import { withoutExtras } from './files.ts';

/** What the user gave: the files of a folder by their paths in it, or loose files by their names. */
export interface Given {
  readonly folder?: string;
  readonly files: ReadonlyMap<string, File>;
}

/** Far more than any pack holds; a wrong folder may hold millions. */
const MOST_ENTRIES = 20_000;

export function picked(files: readonly File[]): Given {
  const [folder] = files[0]?.webkitRelativePath.split('/') ?? [];
  const pathOf = ({ name, webkitRelativePath }: File): string =>
    folder ? webkitRelativePath.slice(folder.length + 1) : name;
  const wanted = folder ? files : withoutExtras(files);
  return {
    folder: folder || undefined,
    files: new Map(wanted.map((file) => [pathOf(file), file])),
  };
}

export async function dropped({ items, files }: DataTransfer): Promise<Given> {
  // A drop can be read only until its handler returns.
  const roots = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!roots.some(({ isDirectory }) => isDirectory)) return picked([...files]);

  const only = roots.length === 1 ? roots[0] : undefined;
  const found = new Map<string, File>();
  const queue = [...roots];
  for (const entry of queue) {
    if (queue.length > MOST_ENTRIES) {
      const limit = `more than ${grouped(MOST_ENTRIES)} files`;
      throw new InputError(`${printable(roots[0]!.name)}: this folder holds ${limit}`);
    }
    if (entry.isDirectory) {
      for await (const child of entriesIn(entry as FileSystemDirectoryEntry))
        if (!isIgnored(child.name)) queue.push(child);
    } else {
      const path = entry.fullPath.slice((only?.fullPath.length ?? 0) + 1);
      found.set(path, await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)));
    }
  }
  return { folder: only?.name, files: found };
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    yield* batch;
  }
}
