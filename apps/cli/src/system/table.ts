/** A longer cell pushes its own row out of line, and no other. */
const WIDEST_COLUMN = 60;

/** Gives the way to lay out a row so that it lines up with these. */
export function columnsFor(
  rows: readonly (readonly string[])[],
): (row: readonly string[]) => string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(
      ({ length }, at) => (widths[at] = Math.max(widths[at] ?? 0, Math.min(length, WIDEST_COLUMN))),
    );
  }
  return (row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd();
}

export function table(rows: readonly (readonly string[])[]): string {
  return rows.map(columnsFor(rows)).join('\n');
}
