import { HIT_NEXT, inView, samePoint, type Game, type Scene } from '@tileturn/core';
import { beside, distance } from '../../cells.ts';
import { follow } from '../camera.ts';
import { capitalised, dangerOf, describeWay, nameOf } from './words.ts';

const SIDES = { Left: 'left', Right: 'right', Above: 'up', Below: 'down' } as const;
const EARSHOT = { width: 13, height: 13 };
const MOST_MENTIONED = 3;

/** Where the player stands, in words, for those who do not see the board. */
export function describeSurroundings(game: Game, scene: Scene): string {
  const { focus, goal } = scene;
  const view = follow(scene, focus, EARSHOT);
  if (!inView(view, focus)) return 'You are off the board.';
  const { cells, sprites } = scene.look(view);

  const neighbours = Object.entries(SIDES).map(([side, direction]) => {
    const at = beside(focus, direction);
    const cell = cells[at.y - view.y]?.[at.x - view.x];
    if (!cell) return `${side}: edge.`;
    const sprite = sprites.find((each) => samePoint(each, at));
    return `${side}: ${nameOf(sprite ?? cell)}${dangerOf(cell)}.`;
  });
  const nearby = sprites
    .filter((sprite) => distance(sprite, focus) > 1)
    .sort((one, other) => distance(one, focus) - distance(other, focus))
    .slice(0, MOST_MENTIONED)
    .map((sprite) => {
      const who = sprite.number ? `${capitalised(nameOf(sprite))} is` : `A ${nameOf(sprite)}`;
      return `${who} ${describeWay(focus, sprite)}${sprite.facing ? `, heading ${sprite.facing}` : ''}.`;
    });
  const landings = (scene.landings?.() ?? [])
    .filter(({ y, fatal }) => fatal || y !== focus.y)
    .map(
      ({ input, fatal, ...at }) =>
        `A step ${input} ${fatal ? 'is fatal' : `lands ${describeWay(focus, at)}`}.`,
    );
  const here = cells[focus.y - view.y]![focus.x - view.x]!;
  return [
    `${capitalised(game.cellName(focus))}${here.danger & HIT_NEXT ? ', in range next' : ''}.`,
    ...neighbours,
    ...landings,
    ...nearby,
    ...(goal && !samePoint(goal, focus) ? [`The way out is ${describeWay(focus, goal)}.`] : []),
  ].join(' ');
}
