import {
  cellsInView,
  checkSize,
  clamp,
  findCharacter,
  joinRows,
  sizeOfRows,
  withCharacter,
  withPieceNear,
  withinLimits,
  type Canvas,
  type Cell,
  type Point,
  type Scene,
  type Size,
} from '@tileturn/core';
import { makeLevel, tilesOf, usedRows, USUAL_START, type Level } from '../level.ts';
import { PIECES, pointOf, scene } from '../scene.ts';
import { startOf } from '../state.ts';

const LEAST: Size = { width: 1, height: 2 };
const UNUSED: Cell = { piece: PIECES.air, danger: 0 };

/**
 * The canvas takes in trailing spaces and blank bottom rows, which the level does not, so that
 * erasing never moves the board under the brush.
 */
export function canvasOf(lines: readonly string[], sound: Level | undefined): Canvas | undefined {
  const level = sound ?? mend(lines);
  if (!level) return undefined;
  const rows = [...lines, ...Array<string>(Math.max(0, LEAST.height - lines.length)).fill('')];
  const size = { width: Math.max(LEAST.width, sizeOfRows(rows).width), height: rows.length };
  const start = pointOf(level, level.start);
  const isBare = rows[start.y]?.charAt(start.x).trim() === '';
  const marked = isBare ? withCharacter(rows, [start], '*') : rows;
  return {
    ...size,
    rows: marked,
    used: { width: level.width, height: level.height },
    scene: () => widened(scene(startOf(level)), size),
    paint: (brush, points) => [
      joinRows(
        brush.id === PIECES.hero.id
          ? withStart(rows, points.at(-1)!)
          : withCharacter(rows, points, brush.character),
      ),
    ],
    redraw: (drawing) => write(drawing.rows),
    resize: (wanted) => write(resized(marked, size, level.height - 1, wanted)),
  };
}

/** The nearest thing to a level in text that has problems. */
function mend(lines: readonly string[]): Level | undefined {
  const rows = usedRows(lines);
  const size = sizeOfRows(rows);
  if (!withinLimits(size)) return undefined;
  const row = rows.findIndex((text) => text.includes('*'));
  const start = row < 0 ? USUAL_START : { x: rows[row]!.indexOf('*'), y: size.height - 1 - row };
  const known = rows.map((text) => text.replace(/[^ #$@^Ii]/g, ' '));
  return makeLevel(size.width, size.height, tilesOf(known, size.width), start);
}

function widened(inner: Scene, size: Size): Scene {
  return {
    ...inner,
    ...size,
    look(view) {
      const width = clamp(inner.width - view.x, 0, view.width);
      const height = clamp(inner.height - view.y, 0, view.height);
      const { cells, sprites } = inner.look({ ...view, width, height });
      return {
        cells: cellsInView(view, (x, y) => cells[y - view.y]?.[x - view.x] ?? UNUSED),
        sprites,
      };
    },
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
