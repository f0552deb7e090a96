import { InputError, printable } from '@tileturn/core';
import { readExport } from '../export/index.ts';
import { packFromFolder, packFromSet, readPack, type Pack } from '../packs/index.ts';
import type { OtherContents } from './contents.ts';

const NO_PACK = {
  manifest: 'choose the whole folder that holds it',
  page: 'this web page is no exported Tileturn game, and holds no link to a level',
  answers: 'this holds answers, not levels; score them with: tileturn mark SET ANSWERS',
  backup: 'this is a backup of progress; add it to yours with: tileturn progress --import FILE',
};

/** Throws an `InputError` if the contents cannot be read as a pack. */
export function packIn(contents: OtherContents): Pack {
  if (contents.kind === 'folder') return packFromFolder(contents.folder);
  const { name, text, isCut } = contents.file;
  switch (contents.kind) {
    case 'pack-file':
      return readPack(text, name);
    case 'game':
      return readExport(text, name);
    case 'level-set':
      return packFromSet(text, name, isCut);
    default:
      throw new InputError(`${printable(name)}: ${NO_PACK[contents.kind]}`);
  }
}
