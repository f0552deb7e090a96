// Quick levels: a yard with scattered walls, and guards whose patrols cross the way to the exit.

import {
  generateQuickWith,
  LEAST_QUICK_PAR,
  type QuickLevel,
  type QuickOptions,
  type Random,
} from '@tileturn/core';
import type { Patrol } from '../guards.ts';
import { makeLevel, writeLevel } from '../level.ts';
import { tileAt, type Grid } from '../map.ts';
import { EXIT, FLOOR, MOVES, offsetOf, WALL, type Position } from '../rules.ts';
import { solve } from '../solver/solve.ts';
import { startOf } from '../state.ts';
import { wayBetween } from '../way.ts';
import { distance, floorCell, ORIGINAL_SIZE, outOfStep, reversed, trackOf } from './design.ts';

type Files = [map: string, guards: string];

/** How many guards are tried on one map. */
const TRIES = 16;
/** A longer win is mostly waiting. */
const MOST_PAR = 50;
/** Far more than a win of `MOST_PAR` moves takes to find, so no level depends on how the solver works. */
const MAX_STATES = 4000;

/**
 * A plain level, made in under a millisecond. Its par is 10 or more, and no shortest walk to the
 * exit wins it. The same options always give the same level.
 */
export function generateQuick(options: QuickOptions): QuickLevel<Files> {
  return generateQuickWith(draw, options);
}

function draw(random: Random, classic: boolean): QuickLevel<Files> | undefined {
  const grid = classic
    ? yard(random, ORIGINAL_SIZE.width, ORIGINAL_SIZE.height)
    : yard(random, random.between(10, 16), random.between(8, 12));
  const start = floorCell(grid, random);
  let exit = start;
  for (let count = 0; count < 3; count++) {
    const cell = floorCell(grid, random);
    if (distance(start, cell) > distance(start, exit)) exit = cell;
  }
  const walk = wayBetween(grid, start, exit);
  if (walk.length < LEAST_QUICK_PAR) return undefined;
  grid.tiles[exit.row * grid.width + exit.col] = EXIT;

  const way = trackOf({ ...start, moves: walk }).slice(0, -1);
  const wanted = random.between(2, 5);
  let patrols: Patrol[] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const patrol = patrolFrom(random.pick(way), grid, random);
    if (!patrol || distance(patrol, start) <= patrol.range + 2) continue;
    if (patrols.some((other) => distance(patrol, other) === 0)) continue;
    // Once there are enough guards, each new one takes the place of the oldest.
    const level = makeLevel(grid, start, exit, [...patrols, patrol].slice(-wanted));
    const solution = solve(startOf(level), { maxStates: MAX_STATES });
    if (solution.result !== 'solved' || solution.moves.length > MOST_PAR) continue;
    const { moves } = solution;
    patrols = [...level.patrols];
    if (patrols.length === wanted && moves.length > walk.length)
      return { files: writeLevel(level), par: moves.length, moves };
  }
  return undefined;
}

/** An outer wall, and short straight walls inside it. */
function yard(random: Random, width: number, height: number): Grid {
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let row = 1; row < height - 1; row++)
    tiles.fill(FLOOR, row * width + 1, (row + 1) * width - 1);
  // Walls keep to even rows and columns, so that none meet at a corner alone.
  const even = (size: number): number => 2 * random.between(1, (size - 3) >> 1);
  const walls = Math.round(((width - 2) * (height - 2)) / random.between(7, 16));
  for (let count = 0; count < walls; count++) {
    const [row, col] = [even(height), even(width)];
    const way = offsetOf(random.pick(MOVES));
    for (let along = random.pick([0, 1, 2, 2, 3, 4]); along >= 0; along--) {
      const cell = { row: row + along * way.row, col: col + along * way.col };
      if (tileAt({ width, height, tiles }, cell.row, cell.col) === FLOOR)
        tiles[cell.row * width + cell.col] = WALL;
    }
  }
  return { width, height, tiles };
}

/** A guard that paces to and fro through a cell, along one or two straight lines. */
function patrolFrom(from: Position, grid: Grid, random: Random): Patrol | undefined {
  let { row, col } = from;
  let out = '';
  for (let legs = random.between(1, 2); legs > 0; legs--) {
    const move = random.pick(MOVES);
    const way = offsetOf(move);
    for (let left = random.between(2, 5); left > 0; left--) {
      if (tileAt(grid, row + way.row, col + way.col) !== FLOOR) break;
      [row, col, out] = [row + way.row, col + way.col, out + move];
    }
  }
  if (out.length < 2) return undefined;
  return outOfStep({ ...from, range: random.pick([1, 1, 2]), moves: out + reversed(out) }, random);
}
