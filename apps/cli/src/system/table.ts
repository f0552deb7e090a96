import stringWidth from 'string-width';

/** A longer cell pushes its own row out of line, and no other. */
const WIDEST_COLUMN = 60;

/** Gives the way to lay out a row so that it lines up with these. */
export function columnsFor(
  rows: readonly (readonly string[])[],
): (row: readonly string[]) => string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries())
      widths[at] = Math.max(widths[at] ?? 0, Math.min(stringWidth(cell), WIDEST_COLUMN));
  }
  return (row) =>
    row
      .map((cell, at) => cell + ' '.repeat(Math.max(0, (widths[at] ?? 0) - stringWidth(cell))))
      .join('  ')
      .trimEnd();
}

export function table(rows: readonly (readonly string[])[]): string {
  return rows.map(columnsFor(rows)).join('\n');
}
