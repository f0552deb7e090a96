import { FILE_TOO_LARGE, LIMITS } from './limits.ts';
import type { Report } from './problems.ts';
import type { Size } from './scene.ts';
import { grouped, plural, quoted } from './words.ts';

// Plain strings are found many times faster than patterns, and the editor reads at every stroke.

/** What decoding as UTF-8 leaves of other encodings: replacement characters and UTF-16's zeros. */
const MISDECODED = ['\ufffd', '\0'];
const NON_BREAKING_SPACES = ['\u00a0', '\u2007', '\u202f'];

export const NOT_TEXT = 'this is not UTF-8 text; save the file as UTF-8';

/** What to do with a file that is an archive, as its first bytes tell. Nothing if it is none. */
export function archiveFault(text: string): string | undefined {
  const startsWith = (...marks: string[]): boolean => marks.some((mark) => text.startsWith(mark));
  if (startsWith('\x1f\ufffd', '7z\ufffd', 'Rar!\x1a'))
    return 'this is compressed; extract it first';
  if (!startsWith('PK\x03\x04', 'PK\x05\x06')) return undefined;
  return /\[Content_Types]|_rels\/|mimetype/.test(text.slice(0, 100))
    ? 'this is an office document; save it as plain text'
    : 'this is a zip; unzip it first, and open what was inside';
}

/** The lines of a file, however it was saved, less the empty ones at its end. */
export function splitLines(text: string): string[] {
  let clean = text.replace(/^\ufeff/, '');
  for (const space of NON_BREAKING_SPACES) clean = clean.replaceAll(space, ' ');
  const lines = clean.split(clean.includes('\r') ? /\r\n?|\n/ : '\n');
  while (lines.at(-1) === '') lines.pop();
  return lines;
}

/** A grid of character codes, row after row, as text. */
export function rowsOf(codes: Uint8Array, width: number): string[] {
  const text = new TextDecoder().decode(codes);
  const rows: string[] = [];
  for (let at = 0; at < text.length; at += width) rows.push(text.slice(at, at + width));
  return rows;
}

function exceedsFileLimit(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so only lengths in between need encoding.
  if (text.length * 3 <= LIMITS.fileBytes) return false;
  return text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes;
}

/** Like `splitLines`, for text from outside. */
export function readLines(text: string, report: Report): string[] {
  if (typeof text !== 'string') report.stop(0, 0, "expected the file's text as a string");
  if (exceedsFileLimit(text)) report.stop(0, 0, `the text is ${FILE_TOO_LARGE}`);
  const lines = splitLines(text);
  if (MISDECODED.some((mark) => text.includes(mark))) {
    const misdecoded = new RegExp(MISDECODED.join('|'));
    const row = lines.findIndex((line) => misdecoded.test(line));
    const cause = archiveFault(text) ?? NOT_TEXT;
    report.stop(row, lines[row]!.search(misdecoded), cause);
  }
  return lines;
}

export function sizeOfRows(rows: readonly string[]): Size {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { width, height: rows.length };
}

export function withinLimits({ width, height }: Size): boolean {
  return width * height <= LIMITS.cells;
}

/** The width that short rows are padded to. */
export function gridWidth(rows: readonly string[], report: Report): number {
  const { width, height } = sizeOfRows(rows);
  if (!withinLimits({ width, height })) {
    const size = `${plural(height, 'row')} by ${plural(width, 'column')}`;
    report.stop(0, 0, `${size} is over the limit of ${grouped(LIMITS.cells)} cells`);
  }
  return width;
}

export interface Alphabet {
  /** Matches one character that is no tile. Needs the flags `gu`. */
  readonly invalidTile: RegExp;
  /** The tiles, as a message lists them. */
  readonly listed: string;
}

/** Reports all that is no tile, and returns the rows with titles and invalid tiles blanked out. */
export function checkTiles(rows: readonly string[], alphabet: Alphabet, report: Report): string[] {
  // Each is worded once, as one wrong tile can fill a million cells.
  const causes = new Map([['\t', 'a tab has no fixed width in a grid; use spaces']]);
  let aboveGrid = true;
  return rows.map((text, row) => {
    if (text.search(alphabet.invalidTile) < 0) {
      aboveGrid &&= text.trim() === '';
      return text;
    }
    if (aboveGrid && row < rows.length - 1 && readsAsWords(text, alphabet)) {
      const cause = `${quoted(text.trim())} looks like a title; the file must hold the grid alone`;
      report.add(row, text.search(/\S/), cause);
      return '';
    }
    aboveGrid = false;
    return text.replace(alphabet.invalidTile, (invalidTile: string, column: number) => {
      if (!causes.has(invalidTile)) {
        const cause = `unknown tile ${quoted(invalidTile)}; the tiles are ${alphabet.listed}`;
        causes.set(invalidTile, cause);
      }
      report.add(row, column, causes.get(invalidTile)!);
      return ' ';
    });
  });
}

function readsAsWords(text: string, { invalidTile }: Alphabet): boolean {
  const sample = text.trim().slice(0, 200);
  const letters = (sample.match(invalidTile) ?? []).filter((each) => /[\p{L}\p{N}]/u.test(each));
  return letters.length >= 2 && letters.length > sample.split('#').length - 1;
}
