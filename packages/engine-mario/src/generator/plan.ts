import type { Random } from '@tileturn/core';
import type { Position } from '../level.ts';

/** One cell of a motif, set down in a level. `motifs.ts` lists the signs. */
export interface Mark extends Position {
  readonly sign: string;
}

/** A chain of motifs, each of which begins where the last one ended. */
export interface Plan {
  readonly start: Position;
  readonly marks: readonly Mark[];
  /** Where the next motif begins, and which way it runs. Nothing once the goal is placed. */
  readonly exit: (Position & { readonly side: number }) | undefined;
}

/** Floors up to this row rest on the ground. */
const LOW = 2;
/** With a row of sky, a level fits a terminal of 24 rows. */
const TOP_ROW = 13;
const MARGIN = 2;

export function begin(start: Position, side: number): Plan {
  const { x, y } = start;
  const marks = [x - side, x].flatMap((column) => [
    { x: column, y: y - 1, sign: '=' },
    { x: column, y, sign: '.' },
    { x: column, y: y + 1, sign: '.' },
  ]);
  return { start, marks: marks.flatMap(rooted), exit: { x, y, side } };
}

/** The plan with a motif at its exit, or nothing if that does not fit in `width` columns. */
export function extend(
  plan: Plan,
  drawing: string,
  width: number,
  random: Random,
): Plan | undefined {
  const { x, y, side } = plan.exit!;
  const rows = stretch(drawing, random);
  const entryRow = rows.findIndex((row) => row.includes('S'));
  const entryColumn = rows[entryRow]!.indexOf('S');
  const added: Mark[] = [];
  rows.forEach((signs, row) => {
    [...signs].forEach((sign, column) => {
      if (sign === ' ') return;
      added.push({ x: x + side * (column - entryColumn), y: y + entryRow - row, sign });
    });
  });
  if (added.some((mark) => mark.y < 0 || mark.y > TOP_ROW)) return undefined;

  const marks = [...plan.marks, ...added.flatMap(rooted)];
  const { left, right } = extent(marks);
  if (right - left >= width || clashes(marks, left)) return undefined;
  const exit = added.find(({ sign }) => sign === '>' || sign === '<');
  return { ...plan, marks, exit: exit && { ...exit, side: exit.sign === '>' ? side : -side } };
}

/** The rows of a drawing without its margins, some of those marked `~` repeated. */
function stretch(drawing: string, random: Random): string[] {
  const lines = drawing.split('\n').slice(1);
  const ruler = /^ [ ~]+$/.test(lines.at(-1)!) ? lines.pop()! : '';
  const repeats = [...ruler].map((sign) => (sign === '~' ? random.between(1, 3) : 1));
  return lines.flatMap((line) => {
    const row = [...line].map((sign, column) => sign.repeat(repeats[column] ?? 1)).slice(MARGIN);
    return new Array<string>(line[0] === '~' ? random.between(1, 2) : 1).fill(row.join(''));
  });
}

/** A mark, with the cells below it if it is a low floor or a low pit. */
function rooted(mark: Mark): Mark[] {
  const { x, y, sign } = mark;
  if (y > LOW || (sign !== '=' && sign !== 'v')) return [mark];
  return Array.from({ length: y + 1 }, (_, row) => ({ x, y: row, sign }));
}

function tileOf({ sign }: Mark): string {
  if (sign === '=') return '#';
  return '#@$^I'.includes(sign) ? sign : ' ';
}

function extent(marks: readonly Mark[]): { left: number; right: number; top: number } {
  const columns = marks.map(({ x }) => x);
  const top = Math.max(...marks.map(({ y }) => y));
  return { left: Math.min(...columns), right: Math.max(...columns), top };
}

function clashes(marks: readonly Mark[], left: number): boolean {
  const tiles = new Map<number, string>();
  return marks.some((mark) => {
    const cell = (mark.x - left) * (TOP_ROW + 1) + mark.y;
    const earlier = tiles.get(cell);
    tiles.set(cell, tileOf(mark));
    return earlier !== undefined && earlier !== tileOf(mark);
  });
}

export interface Drawn {
  /** The level's file, with the goal at the exit if no motif has placed it. */
  readonly text: string;
  /** The cells that a shortest win must pass if it is to leave no motif out. */
  readonly waypoints: readonly Position[];
}

export function draw({ start, marks, exit }: Plan): Drawn {
  const { left, right, top } = extent(marks);
  const columns = Array.from({ length: right - left + 1 }, (_, index) => left + index);
  const rows = Array.from({ length: top + 1 }, () => columns.map(() => ' '));
  rows[0] = [...ground(marks, columns)];
  for (const mark of marks) {
    if (tileOf(mark) !== ' ') rows[mark.y]![mark.x - left] = tileOf(mark);
  }
  // Spaces at the end of a row add no width, so a pit at the right edge needs a far bank.
  if (rows[0].at(-1) === ' ') rows[0].push('##');
  if (exit) rows[exit.y]![exit.x - left] = 'I';
  rows[start.y]![start.x - left] = '*';
  return {
    text: rows.reduce((below, row) => `${row.join('').trimEnd()}\n${below}`, ''),
    waypoints: marks
      .filter(({ sign }) => sign === 'o' || sign === 'S')
      .map(({ x, y }) => ({ x: x - left, y })),
  };
}

/** The bottom row: solid, except below a `v` with a clear drop, and for slivers between pits. */
function ground(marks: readonly Mark[], columns: readonly number[]): string {
  const tiles = columns.map((x) => {
    const column = marks.filter((mark) => mark.x === x);
    const floor = Math.min(...column.filter((mark) => tileOf(mark) !== ' ').map(({ y }) => y));
    return column.some(({ sign, y }) => sign === 'v' && y < floor) ? ' ' : '#';
  });
  return tiles.join('').replace(/#+/g, (run) => (run.length > 2 ? run : ' '.repeat(run.length)));
}
