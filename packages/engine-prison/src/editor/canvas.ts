import {
  checkSize,
  sizeOfRows,
  withCharacter,
  type Canvas,
  type Files,
  type Piece,
  type Point,
  type Size,
} from '@tileturn/core';
import type { Level } from '../level.ts';
import { PIECES, scene } from '../scene.ts';
import { startOf } from '../state.ts';
import { castOf } from './cast.ts';
import { mend, tickAt } from './preview.ts';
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
    scene: (turn) => scene({ ...startOf(level), tick: tickAt(turn) }),
    paint: (brush, points) => paint(text, brush, points),
    resize: (wanted) => writeText({ ...text, rows: resized(text.rows, wanted) }),
    cast: castOf(text, level),
  };
}

function paint(text: Text, { id, character }: Piece, points: readonly Point[]): Files {
  if (id === PIECES.prisoner.id || id === PIECES.exit.id) {
    const old = new RegExp(character, 'gi');
    const rows = text.rows.map((row) => (WORDS.test(row) ? row : row.replace(old, ' ')));
    return writeText({ ...text, rows: withCharacter(rows, points.slice(-1), character) });
  }
  const rows = withCharacter(text.rows, points, character);
  if (id !== PIECES.floor.id) return writeText({ ...text, rows });

  // Under a wall or the like a guard stays, so that erasing that is the way to free it.
  const bare = points.filter(({ x, y }) => /^[ G]?$/i.test(text.rows[y]!.charAt(x)));
  const erased = new Set(
    text.guards
      .filter(({ patrol }) => bare.some(({ x, y }) => x === patrol.col && y === patrol.row))
      .map(({ line }) => line),
  );
  return writeText({ rows, guardLines: text.guardLines.filter((_, line) => !erased.has(line)) });
}

/** Keeps the top left corner. A wall all along the right or the bottom edge moves with it. */
function resized(rows: readonly string[], size: Size): string[] {
  checkSize(size, LEAST);
  const { width } = sizeOfRows(rows);
  const isWall = (row: string): boolean => !/[^#]/.test(row);
  const padded = rows.map((row) => row.padEnd(width));
  const right = width > 1 && padded.every((row) => row.endsWith('#')) ? '#' : '';
  const left = right && padded.every((row) => row.startsWith('#')) ? '#' : '';
  const bottom = rows.length > 1 && isWall(padded.at(-1)!) ? ['#'.repeat(size.width)] : [];

  const fit = (row: string, filler: string): string => {
    const inner = size.width - right.length;
    return row.slice(0, Math.min(inner, width - right.length)).padEnd(inner, filler) + right;
  };
  const kept = padded.slice(0, Math.min(rows.length, size.height) - bottom.length);
  const added = Array<string>(size.height - bottom.length - kept.length).fill(fit(left, ' '));
  return [...kept.map((row) => fit(row, isWall(row) ? '#' : ' ')), ...added, ...bottom];
}
