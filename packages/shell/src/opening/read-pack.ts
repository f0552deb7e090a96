import { InputError, printable } from '@tileturn/core';
import { packFromFolder, readPack, type Pack } from '../packs/index.ts';
import type { PackContents } from './contents.ts';

/** Throws an `InputError` if the contents cannot be read as a pack. */
export function packIn(contents: PackContents): Pack {
  if (contents.kind === 'folder') return packFromFolder(contents.folder);
  const { name, text } = contents.file;
  switch (contents.kind) {
    case 'pack-file':
      return readPack(text, name);
    case 'manifest':
      throw new InputError(`${printable(name)}: choose the whole folder that holds it`);
  }
}
