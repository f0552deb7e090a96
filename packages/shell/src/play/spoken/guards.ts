// Guards in words: all that the board shows of them, and all that looking ahead would.

import {
  grouped,
  plural,
  samePoint,
  type Game,
  type Point,
  type Route,
  type Scene,
} from '@tileturn/core';
import { describeWay, streaksIn } from './words.ts';

/** In moves. */
const FORESIGHT = 30;

/** Where a guard is, and where one round of its patrol takes it. */
export function describeGuard(game: Game, { focus }: Scene, route: Route): string {
  const { points, steps, round } = route;
  const [start, end] = [points[0]!, points.at(-1)!];
  const way = describeWay(focus, start);
  const place = `It is at ${game.cellName(start)}${way && `, ${way} from you`}.`;
  if (round === 0) return `${place} It stands still.`;

  const deeds = steps.map((step, turn) =>
    samePoint(points[turn]!, points[turn + 1]!) ? `blocked going ${step}` : step,
  );
  const legs = streaksIn(deeds).map(({ value, first, last, count }) =>
    value === steps[first]
      ? `${count} ${value}, to ${game.cellName(points[last + 1]!)}`
      : `${value} for ${plural(count, 'turn')}`,
  );
  const isWhole = steps.length === round;
  const patrol = `Its round has ${plural(round, 'step')}. ${isWhole ? 'From now' : `The next ${steps.length}`}: ${legs.join('; ')}.`;
  if (!isWhole || samePoint(start, end)) return `${place} ${patrol}`;
  return `${place} ${patrol} So it drifts ${describeWay(start, end)} in this round.`;
}

/** The moves, counted from the start of the game, that must not end on a cell. `turn` is the scene's. */
export function describeTimetable(scene: Scene, cell: Point, turn: number): string {
  const view = { ...cell, width: 1, height: 1 };
  if (!scene.ahead || scene.look(view).cells[0]![0]!.piece.role === 'solid') return '';
  const fatal = Array.from(
    { length: FORESIGHT },
    (_, turns) => scene.ahead!(turns).look(view).cells[0]![0]!.danger !== 0,
  );
  const move = (index: number): string => grouped(turn + 1 + index);
  const spans = streaksIn(fatal)
    .filter(({ value }) => value)
    .map(({ first, last }) => (first === last ? move(first) : `${move(first)} to ${move(last)}`));
  const until = `Up to move ${move(FORESIGHT - 1)}`;
  if (spans.length === 0) return `${until}, always safe.`;
  if (fatal.every(Boolean)) return `${until}, never safe.`;
  return `${until}, fatal on moves ${spans.join(', ')}.`;
}
