import {
  cellsInView,
  checkView,
  findCharacter,
  inView,
  type Piece,
  type Point,
  type Scene,
  type Size,
  type Sprite,
} from '@tileturn/core';
import { PIECES } from '../scene.ts';

const { air, ground, goal, coin, monster, checkpoint, hero } = PIECES;
const FIXED: Readonly<Record<string, Piece>> = { '#': ground, I: goal, i: goal };
const ITEMS: Readonly<Record<string, Piece>> = { $: coin, '@': monster, '^': checkpoint };

/**
 * Drawn straight from the text, so that a stroke on a large level does not wait for all of it to be
 * indexed. What is no tile shows as air.
 */
export function sceneOfRows(rows: readonly string[], size: Size, start: Point): Scene {
  return {
    ...size,
    focus: start,
    goal: findCharacter(rows, goal.character),
    counters: [],
    event: undefined,
    look(view) {
      checkView(size, view);
      const sprites: Sprite[] = [];
      const cells = cellsInView(view, (x, y) => {
        const character = rows[y]!.charAt(x);
        const item = ITEMS[character];
        if (item) sprites.push({ id: `item-${x}-${y}`, piece: item, x, y });
        return { piece: FIXED[character] ?? air, danger: 0 };
      });
      if (inView(view, start)) sprites.push({ id: 'player', piece: hero, ...start });
      return { cells, sprites };
    },
  };
}
