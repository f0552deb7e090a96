import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import { isIgnored, type TextFile } from '@tileturn/shell/files';

const isPicture = ({ type }: File): boolean => type.startsWith('image/');

/** Of several files picked together, leaves out a picture or a README that came along. */
export function withoutExtras(files: readonly File[]): readonly File[] {
  const wanted = files.filter((file) => !isPicture(file) && !isIgnored(file.name));
  return wanted.length > 0 ? wanted : files;
}

export async function readFile(file: File): Promise<TextFile> {
  const name = printable(file.name);
  if (isPicture(file)) throw new InputError(`${name}: this is a picture, and a level is text`);
  if (file.size > LIMITS.fileBytes) throw new InputError(`${name}: ${FILE_TOO_LARGE}`);
  try {
    // Not `file.text()`, which some browsers let follow a UTF-16 mark that the command refuses.
    return { name, text: new TextDecoder().decode(await file.arrayBuffer()) };
  } catch (cause) {
    throw new InputError(`${name}: this cannot be read as a file`, { cause });
  }
}
