// The board in words: one cell, one line of cells, or what there is to find on it.

import {
  grouped,
  samePoint,
  type Game,
  type Point,
  type Scene,
  type Sprite,
  type View,
} from '@tileturn/core';
import { distance } from '../../cells.ts';
import { follow } from '../camera.ts';
import { capitalised, dangerOf, describeWay, nameOf, streaksIn } from './words.ts';

/** Of a larger level, only so many cells across are told of at once. */
const REACH = 81;
const MOST_LISTED = 20;

type Thing = Pick<Sprite, 'x' | 'y' | 'piece' | 'number'>;

/** Like "Row 3, column 5: floor, in range now. 2 right from you." */
export function describeCell(game: Game, scene: Scene, at: Point): string {
  const { cells, sprites } = scene.look({ ...at, width: 1, height: 1 });
  const cell = cells[0]![0]!;
  const what = sprites.map(nameOf).join(' and ') || nameOf(cell);
  const way = describeWay(scene.focus, at);
  return `${capitalised(game.cellName(at))}: ${what}${dangerOf(cell)}.${way && ` ${way} from you.`}`;
}

/** Like "Row 3, by column: wall at 0, floor 1 to 5, guard 2 at 6." */
export function describeLine(game: Game, scene: Scene, at: Point, line: 'row' | 'column'): string {
  // Cells keep their names when the board is turned, so a row then runs down the screen.
  const rowAt = (x: number): string | undefined => game.cellName({ x, y: 0 }).split(', ')[0];
  const isAcross = (line === 'row') === (rowAt(0) === rowAt(1));
  const size = isAcross ? { width: REACH, height: 1 } : { width: 1, height: REACH };
  const things = thingsIn(scene, follow(scene, at, size));
  if (things.length === 1) return describeCell(game, scene, at);

  // A cell's name has two parts, such as "row 3, column 5". One is the same all along the line.
  const names = things.map((thing) => game.cellName(thing).split(', '));
  const varying = names[0]![0] === names[1]![0] ? 1 : 0;
  const wordAt = (index: number, word: number): string => names[index]![varying]!.split(' ')[word]!;
  const parts = streaksIn(things.map(nameOf)).map(({ value, first, last }) =>
    first === last
      ? `${value} at ${wordAt(first, 1)}`
      : `${value} ${wordAt(first, 1)} to ${wordAt(last, 1)}`,
  );
  return `${capitalised(names[0]![1 - varying]!)}, by ${wordAt(0, 0)}: ${parts.join(', ')}.`;
}

/** The level's size, and the pieces nearest to the player. */
export function describeLevel(game: Game, scene: Scene): string {
  const { width, height, focus, goal } = scene;
  const pieces = piecesAround(scene, focus);
  const nearest = new Set(
    pieces
      .toSorted((one, other) => distance(one, focus) - distance(other, focus))
      .slice(0, MOST_LISTED),
  );
  const listed = pieces.filter((thing) => nearest.has(thing));
  const missesGoal = goal && !listed.some((thing) => samePoint(thing, goal));
  const isAll = listed.length === pieces.length && Math.max(width, height) <= REACH;
  return [
    `The board is ${grouped(width)} wide and ${grouped(height)} high.`,
    ...listed.map((thing) => `${capitalised(nameOf(thing))} at ${game.cellName(thing)}.`),
    ...(missesGoal ? [`The way out is at ${game.cellName(goal)}.`] : []),
    ...(isAll ? [] : ['There may be more farther off.']),
  ].join(' ');
}

/** The first piece after a cell, in reading order. After the last comes the first. */
export function nextPiece(scene: Scene, after: Point): Point {
  const pieces = piecesAround(scene, after);
  const { x, y } =
    pieces.find(({ x, y }) => (y - after.y || x - after.x) > 0) ?? pieces[0] ?? after;
  return { x, y };
}

function piecesAround(scene: Scene, at: Point): Thing[] {
  return thingsIn(scene, follow(scene, at, { width: REACH, height: REACH })).filter(
    ({ piece }) => piece.role !== 'open' && piece.role !== 'solid',
  );
}

/** What is uppermost in each cell, in reading order. */
function thingsIn(scene: Scene, view: View): Thing[] {
  const { cells, sprites } = scene.look(view);
  const things: Thing[][] = cells.map((row, y) =>
    row.map(({ piece }, x) => ({ piece, x: view.x + x, y: view.y + y })),
  );
  for (const sprite of sprites) things[sprite.y - view.y]![sprite.x - view.x] = sprite;
  return things.flat();
}
