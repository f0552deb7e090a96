import { stringify } from 'csv-stringify/sync';

type Cell = string | number | null | undefined;

/**
 * Where a spreadsheet may start a cell inside a text, followed by the sign of a formula. One that
 * splits at semicolons or tabs does not see our quotes, which stand after commas.
 */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*[-+=@＝＋－＠])/g;

/** A table for a spreadsheet, in which no text can run as a formula. */
export function csv(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], {
    // Without the byte-order mark, Excel misreads every name that is not ASCII.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    cast: { string: (text) => text.replace(INNER_FORMULA, "'") },
  });
}
