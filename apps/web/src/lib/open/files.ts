import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import { decodeText } from '@tileturn/core/decode';
import { isIgnored, type TextFile } from '@tileturn/shell/files';
import type { UserFile } from '@tileturn/shell/opening';

const isPicture = ({ type }: File): boolean => type.startsWith('image/');

/** Of several files picked together, leaves out a picture or a README that came along. */
export function withoutExtras(files: readonly File[]): readonly File[] {
  const wanted = files.filter((file) => !isPicture(file) && !isIgnored(file.name));
  return wanted.length > 0 ? wanted : files;
}

export async function readFile(file: File): Promise<TextFile> {
  const { name, text, isCut } = await readStart(file);
  if (isCut) throw new InputError(`${name}: ${FILE_TOO_LARGE}`);
  return { name, text };
}

/** Reads no further than the limit of a file. */
export async function readStart(file: File): Promise<UserFile> {
  const name = printable(file.name);
  if (isPicture(file)) throw new InputError(`${name}: this is a picture, and a level is text`);
  try {
    const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes).arrayBuffer());
    return { name, text: decodeText(bytes), isCut: file.size > LIMITS.fileBytes };
  } catch (cause) {
    throw new InputError(`${name}: this cannot be read as a file`, { cause });
  }
}
