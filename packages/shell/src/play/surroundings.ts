import { HIT_NEXT, HIT_NOW, inView, type Point, type Scene } from '@tileturn/core';
import { follow } from './camera.ts';

const NEIGHBOURS = { Left: [-1, 0], Right: [1, 0], Above: [0, -1], Below: [0, 1] } as const;
const EARSHOT = { width: 13, height: 13 };
const MOST_MENTIONED = 3;

/** Where the player stands, in words, for those who do not see the board. */
export function describeSurroundings(scene: Scene): string {
  const { focus, goal } = scene;
  const view = follow(scene, focus, EARSHOT);
  if (!inView(view, focus)) return 'You are off the board.';
  const { cells, sprites } = scene.look(view);

  const neighbours = Object.entries(NEIGHBOURS).map(([side, [across, down]]) => {
    const at = { x: focus.x + across, y: focus.y + down };
    const cell = cells[at.y - view.y]?.[at.x - view.x];
    if (!cell) return `${side}: edge.`;
    const { name } = (sprites.find((sprite) => stepsBetween(sprite, at) === 0) ?? cell).piece;
    const danger =
      cell.danger & HIT_NOW ? ', in range now' : cell.danger & HIT_NEXT ? ', in range next' : '';
    return `${side}: ${name}${danger}.`;
  });
  const nearby = sprites
    .filter((sprite) => stepsBetween(sprite, focus) > 1)
    .sort((one, other) => stepsBetween(one, focus) - stepsBetween(other, focus))
    .slice(0, MOST_MENTIONED)
    .map(
      ({ piece, facing, number, ...at }) =>
        `${number ? `${capitalised(piece.name)} ${number} is` : `A ${piece.name}`} ${describeWay(focus, at)}${facing ? `, heading ${facing}` : ''}.`,
    );
  const landings = (scene.landings?.() ?? [])
    .filter(({ y, fatal }) => fatal || y !== focus.y)
    .map(
      ({ input, fatal, ...at }) =>
        `A step ${input} ${fatal ? 'is fatal' : `lands ${describeWay(focus, at)}`}.`,
    );
  const here = cells[focus.y - view.y]![focus.x - view.x]!;
  return [
    `Row ${focus.y + 1}, column ${focus.x + 1}${here.danger & HIT_NEXT ? ', in range next' : ''}.`,
    ...neighbours,
    ...landings,
    ...nearby,
    ...(goal && stepsBetween(goal, focus) > 0
      ? [`The way out is ${describeWay(focus, goal)}.`]
      : []),
  ].join(' ');
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function stepsBetween(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

/** Like "3 right and 2 up". */
export function describeWay(from: Point, to: Point): string {
  const leg = (by: number, back: string, forth: string): string[] =>
    by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? back : forth}`];
  return [...leg(to.x - from.x, 'left', 'right'), ...leg(to.y - from.y, 'up', 'down')].join(
    ' and ',
  );
}
