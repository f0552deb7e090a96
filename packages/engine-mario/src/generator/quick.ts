// Quick levels: one of the full generator's sketches, with a few random changes, and the goal moved
// to a cell that takes long to reach.

import {
  generateQuickWith,
  LEAST_QUICK_PAR,
  type QuickLevel,
  type QuickOptions,
  type Random,
} from '@tileturn/core';
import { modelOf } from '../grade-model.ts';
import { naiveWins } from '../grade.ts';
import type { Level, Position } from '../level.ts';
import { misreadLine } from '../original-loader.ts';
import { solve } from '../solver/solve.ts';
import { startOf } from '../state.ts';
import { Changes } from './changes.ts';
import { cell, gridOf, isTidy, levelOf, type Design } from './design.ts';
import { cleanFileOf } from './generate.ts';

/** How many changes are tried on a sketch, and how many cells for its goal. */
const CHANGES = 10;
const GOALS = 4;
/** A leg is a run of one move. With fewer, the wins of two levels are often alike. */
const LEAST_LEGS = 3;
/** The search for distant cells stops after so many states. */
const MAX_STATES = 150;

/**
 * A plain level, made in under a millisecond. Its par is 10 or more, one run can take every coin, and
 * walking toward the goal does not win it. The same options always give the same level.
 */
export function generateQuick(options: QuickOptions): QuickLevel<[level: string]> {
  return generateQuickWith(draw, options);
}

function draw(random: Random, classic: boolean): QuickLevel<[level: string]> | undefined {
  const changes = new Changes(random, { classic, itemSteps: 0.5, foothold: undefined });
  const sketch = changes.sketch(random.between(12, 20), random.between(1, 2));
  let design: Design = { ...sketch, parts: sketch.parts.filter(({ kind }) => kind !== 'goal') };
  if (!isSound(design)) return undefined;
  for (let count = 0; count < CHANGES; count++) {
    const changed = changes.vary(design);
    if (isSound(changed)) design = changed;
  }

  const goals = random.shuffled(distantCells(levelOf(design)!)).slice(0, GOALS);
  for (const { x, y } of goals) {
    const whole = { ...design, parts: [...design.parts, cell('goal', x, y)] };
    const level = isSound(whole) && levelOf(whole);
    if (!level || naiveWins(startOf(level)) || (classic && misreadLine(level))) continue;
    const any = solve(startOf(level));
    if (any.result !== 'solved' || any.moves.length < LEAST_QUICK_PAR) continue;
    const rich = solve(startOf(level), { allCoins: true });
    if (rich.result !== 'solved') continue;
    const { moves } = any;
    const allCoins = level.coins > 0 && { allCoinsPar: rich.moves.length };
    return { files: [cleanFileOf(level, classic)], par: moves.length, ...allCoins, moves };
  }
  return undefined;
}

function isSound(design: Design): boolean {
  const grid = gridOf(design);
  return grid !== undefined && isTidy(design, grid);
}

/** The cells whose shortest way from the start is long and not straight, by breadth-first search. */
function distantCells(level: Level): Position[] {
  const model = modelOf(level, false);
  const start = startOf(level);
  const queue = [{ state: start, moves: 0, legs: 0, last: '' }];
  const seen = new Set([model.key(start)]);
  const cells = new Set<number>();
  const distant: Position[] = [];
  for (const { state, moves, legs, last } of queue) {
    const here = state.x * level.height + state.y;
    if (!cells.has(here) && moves >= LEAST_QUICK_PAR && legs >= LEAST_LEGS) distant.push(state);
    cells.add(here);
    for (const move of queue.length < MAX_STATES ? model.moves : '') {
      const next = model.after(state, move);
      if (!next || seen.has(model.key(next))) continue;
      seen.add(model.key(next));
      queue.push({ state: next, moves: moves + 1, legs: legs + Number(move !== last), last: move });
    }
  }
  return distant;
}
