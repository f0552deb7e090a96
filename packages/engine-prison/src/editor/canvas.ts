import {
  checkSize,
  findCharacter,
  sizeOfRows,
  withCharacter,
  withPieceNear,
  type Canvas,
  type Files,
  type Piece,
  type Point,
  type Scene,
  type Size,
  type Sprite,
} from '@tileturn/core';
import type { Level } from '../level.ts';
import { PIECES, scene } from '../scene.ts';
import { startOf } from '../state.ts';
import { castOf, guardLinesFor } from './cast.ts';
import { isOn, mend, tickAt } from './preview.ts';
import { writeText, type Text } from './text.ts';

/** Room for the player and the exit. */
const LEAST: Size = { width: 2, height: 1 };
/** Marks a line, such as a title, whose `p` and `e` are letters and no pieces. */
const WORDS = /[a-dfh-oq-z]{2}/i;

export function canvasOf(text: Text, sound: Level | undefined): Canvas {
  const level = sound ?? mend(text);
  const size = { width: level.width, height: level.height };
  return {
    ...size,
    used: size,
    rows: text.rows,
    scene: (turn) => renumbered(text, scene({ ...startOf(level), tick: tickAt(turn) })),
    paint: (brush, points) => paint(text, brush, points),
    redraw: ({ rows, actors }) =>
      writeText({ rows: without(PIECES.guard, rows), guardLines: guardLinesFor(text, actors) }),
    resize: (wanted) => writeText({ ...text, rows: resized(text, wanted) }),
    cast: castOf(text, level),
  };
}

/** A level that is mended lacks the guards that are off the map, but the others keep their numbers. */
function renumbered({ guards }: Text, inner: Scene): Scene {
  const numbers = guards.flatMap(({ patrol }, index) => (isOn(inner, patrol) ? index + 1 : []));
  return {
    ...inner,
    route: (number) => inner.route!(numbers.indexOf(number) + 1),
    look(view) {
      const { cells, sprites } = inner.look(view);
      const renumber = (sprite: Sprite): Sprite =>
        sprite.number ? { ...sprite, number: numbers[sprite.number - 1] } : sprite;
      return { cells, sprites: sprites.map(renumber) };
    },
  };
}

function paint(text: Text, brush: Piece, points: readonly Point[]): Files {
  const { id, character } = brush;
  if (id === PIECES.prisoner.id || id === PIECES.exit.id) {
    const rows = withCharacter(without(brush, text.rows), points.slice(-1), character);
    return writeText({ ...text, rows });
  }
  const rows = withCharacter(text.rows, points, character);
  if (id !== PIECES.floor.id) return writeText({ ...text, rows });

  // A guard under a wall is kept, so that erasing the wall frees it.
  const { width } = sizeOfRows(rows);
  const bare = new Set<number>();
  for (const { x, y } of points)
    if (' Gg'.includes(text.rows[y]!.charAt(x))) bare.add(y * width + x);
  const erased = new Set(
    text.guards
      .filter(({ patrol: { row, col } }) => col >= 0 && col < width && bare.has(row * width + col))
      .map(({ line }) => line),
  );
  return writeText({ rows, guardLines: text.guardLines.filter((_, line) => !erased.has(line)) });
}

function without({ character }: Piece, rows: readonly string[]): string[] {
  const mark = new RegExp(character, 'gi');
  return rows.map((row) =>
    row.search(mark) < 0 || WORDS.test(row) ? row : row.replace(mark, ' '),
  );
}

function resized({ rows, guards }: Text, size: Size): string[] {
  checkSize(size, LEAST);
  const isFree = ({ x, y }: Point): boolean =>
    !guards.some(({ patrol }) => patrol.col === x && patrol.row === y);
  let result = withSize(rows, size);
  for (const piece of [PIECES.exit, PIECES.prisoner]) {
    const at = findCharacter(rows, piece.character);
    if (!at || findCharacter(result, piece.character)) continue;
    result = withPieceNear(result, at, piece, isFree);
  }
  return result;
}

/** Keeps the top left corner. A wall along the right or the bottom edge moves with it, doors and all. */
function withSize(rows: readonly string[], size: Size): string[] {
  const { width } = sizeOfRows(rows);
  const isWall = (cells: string): boolean => /^[#EP]*$/i.test(cells) && cells.includes('#');
  const padded = rows.map((row) => row.padEnd(width));
  const column = (x: number): string => padded.map((row) => row[x]).join('');
  const hasRight = width > 1 && isWall(column(width - 1));
  const inner = size.width - Number(hasRight);
  const fit = (row: string): string =>
    row.slice(0, Math.min(inner, width - Number(hasRight))).padEnd(inner, isWall(row) ? '#' : ' ') +
    (hasRight ? row.at(-1)! : '');

  const bottom = rows.length > 1 && isWall(padded.at(-1)!) ? padded.slice(-1) : [];
  const kept = padded.slice(0, Math.min(rows.length, size.height) - bottom.length);
  const left = hasRight && isWall(column(0)) ? '#' : '';
  const blank = left.padEnd(inner) + (hasRight ? '#' : '');
  const added = Array<string>(size.height - bottom.length - kept.length).fill(blank);
  return [...kept.map(fit), ...added, ...bottom.map(fit)];
}
