// Lays out what a program printed. That may be anything, so it is cut short and made harmless here.

import { printable } from '@tileturn/core';
import { linesOf } from '@tileturn/core/cases';

const MOST_ROWS = 30;
const MOST_COLUMNS = 160;

export function harmless(line: string): string {
  return printable(line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line);
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** Texts under their headings, side by side. `>` marks the rows in which the last two differ. */
export function sideBySide(texts: Readonly<Record<string, string>>): string {
  const bodies = Object.values(texts).map(rowsOf);
  const height = Math.max(...bodies.map(({ length }) => length));
  const columns = Object.keys(texts).map((heading, at) => {
    const rows = bodies[at]!;
    // A message above a board must not push it out of line with the others.
    const above = rows.length > 1 ? height - rows.length : 0;
    return [heading, ...Array<string>(above).fill(''), ...rows];
  });
  const widths = columns.map((rows) => Math.max(...rows.map(({ length }) => length)));
  return Array.from({ length: height + 1 }, (_, row) => {
    const cells = columns.map((rows) => rows[row] ?? '');
    const mark = row > 0 && cells.at(-2) !== cells.at(-1) ? '>' : ' ';
    return `${mark} ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join('  | ')}`.trimEnd();
  }).join('\n');
}

function rowsOf(text: string): string[] {
  const rows = linesOf(text.trimEnd() || '(nothing)');
  return [...rows.slice(0, MOST_ROWS).map(harmless), ...(rows.length > MOST_ROWS ? ['...'] : [])];
}
