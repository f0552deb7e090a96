/** A longer cell pushes its own row out of line, and no other. */
const WIDEST_COLUMN = 60;

/** Gives the way to lay out a row so that it lines up with these. */
export async function columnsFor(
  rows: readonly (readonly string[])[],
): Promise<(row: readonly string[]) => string> {
  // The library takes 20 ms to load, and ASCII does without it.
  const widthOf = rows.flat().some((cell) => /[^ -~]/.test(cell))
    ? (await import('string-width')).default
    : (cell: string): number => cell.length;
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries())
      widths[at] = Math.max(widths[at] ?? 0, Math.min(widthOf(cell), WIDEST_COLUMN));
  }
  return (row) =>
    row
      .map((cell, at) => cell + ' '.repeat(Math.max(0, (widths[at] ?? 0) - widthOf(cell))))
      .join('  ')
      .trimEnd();
}

export async function table(rows: readonly (readonly string[])[]): Promise<string> {
  return rows.map(await columnsFor(rows)).join('\n');
}
