import { NOT_TEXT, printable } from '@tileturn/core';

/** `place` is the file's name and the line's number. */
export type JsonLine =
  | {
      readonly place: string;
      readonly fields: Record<string, unknown>;
      readonly problem?: undefined;
    }
  | { readonly problem: string };

/** Empty lines, comments, a chat's fences, and the brackets of a list with an item on each line. */
const NO_DATA = /^($|\/\/|#|```|[[\]]$)/;

/** Reads a file that has a JSON object on each line. A fault costs only its own line. */
export function* jsonLines(lines: Iterable<string>, fileName: string): Generator<JsonLine> {
  const name = printable(fileName);
  let count = 0;
  for (const line of lines) {
    count++;
    // This also drops a byte-order mark, which joining two files leaves in the middle.
    const text = line.trim();
    if (!NO_DATA.test(text)) yield parseLine(text, `${name}:${count}`);
  }
}

function parseLine(text: string, place: string): JsonLine {
  try {
    if (text.startsWith('{'))
      return { place, fields: JSON.parse(text.endsWith(',') ? text.slice(0, -1) : text) as never };
  } catch {
    // Reported below.
  }
  const fault = text.includes('\0') ? NOT_TEXT : 'each line must be one whole JSON object, in { }';
  return { problem: `${place}: ${fault}` };
}
