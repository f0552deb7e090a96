import { FILE_TOO_LARGE, InputError, LIMITS, printable } from '@tileturn/core';
import type { TextFile } from '@tileturn/shell';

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
