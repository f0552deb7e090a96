import {
  checkSize,
  findCharacter,
  joinRows,
  sizeOfRows,
  withCharacter,
  withPieceNear,
  withinLimits,
  type Canvas,
  type Point,
  type Size,
} from '@tileturn/core';
import { usedRows, USUAL_START } from '../level.ts';
import { PIECES } from '../scene.ts';
import { sceneOfRows } from './preview.ts';

const LEAST: Size = { width: 1, height: 2 };

/**
 * The canvas takes in trailing spaces and blank bottom rows, which the level does not, so that
 * erasing never moves the board under the brush.
 */
export function canvasOf(lines: readonly string[]): Canvas | undefined {
  const used = sizeOfRows(usedRows(lines));
  if (!withinLimits(used)) return undefined;
  const rows = [...lines, ...Array<string>(Math.max(0, LEAST.height - lines.length)).fill('')];
  const size = { width: Math.max(LEAST.width, sizeOfRows(rows).width), height: rows.length };
  const start = findCharacter(rows, '*') ?? { ...USUAL_START, y: used.height - 1 - USUAL_START.y };
  const isBare = rows[start.y]?.charAt(start.x).trim() === '';
  const marked = isBare ? withCharacter(rows, [start], '*') : rows;
  return {
    ...size,
    rows: marked,
    used,
    scene: () => sceneOfRows(rows, size, start),
    paint({ id, character }, points) {
      if (id === PIECES.hero.id) return [joinRows(withStart(rows, points.at(-1)!))];
      // An unmarked start counts from the bottom row, and would move if the paint changed which that is.
      const mayMoveStart = isBare && points.some(({ y }) => y >= used.height - 1);
      return mayMoveStart
        ? write(withCharacter(marked, points, character))
        : [joinRows(withCharacter(rows, points, character))];
    },
    redraw: (drawing) => write(drawing.rows),
    resize: (wanted) => write(resized(marked, size, used.height - 1, wanted)),
  };
}

function write(marked: readonly string[]): string[] {
  const start = findCharacter(marked, '*');
  return [joinRows(start ? withStart(marked, start) : marked)];
}

/** The usual start is left unmarked, as the original game knows no `*`. */
function withStart(rows: readonly string[], at: Point): string[] {
  const unmarked = rows.map((row) => row.replaceAll('*', ' '));
  const cleared = withCharacter(unmarked, [at], ' ');
  const isUsual = at.x === USUAL_START.x && usedRows(cleared).length - 1 - at.y === USUAL_START.y;
  return isUsual ? cleared : withCharacter(cleared, [at], '*');
}

/** Keeps the bottom left corner. New columns get ground, as air alone adds no width. */
function resized(rows: readonly string[], was: Size, groundRow: number, size: Size): string[] {
  checkSize(size, LEAST);
  const top = Math.max(0, was.height - size.height);
  const kept = rows.slice(top).map((row, y) =>
    row
      .slice(0, size.width)
      .padEnd(Math.min(was.width, size.width))
      .padEnd(size.width, top + y === groundRow ? '#' : ' '),
  );
  const sky = Array<string>(Math.max(0, size.height - was.height)).fill(' '.repeat(size.width));
  let result = [...sky, ...kept];
  for (const piece of [PIECES.hero, PIECES.goal]) {
    const at = findCharacter(rows, piece.character);
    if (!at || findCharacter(result, piece.character)) continue;
    const near = { x: at.x, y: at.y + size.height - was.height };
    result = withPieceNear(result, near, piece, ({ y }) => y < size.height - 1);
  }
  return result;
}
