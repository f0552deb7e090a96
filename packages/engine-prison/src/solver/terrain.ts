import type { Level } from '../level.ts';
import { playerMayEnter, reachAcross, type Position } from '../rules.ts';
import { ints } from '../slab.ts';

/** In `distances`: a wall; a cell with no way to the exit; one that a guard with no moves hits. */
export const BLOCKED = 0;
export const CUT_OFF = -1;
const WATCHED = -2;

/** The distance of the exit itself. */
export const AT_EXIT = 1;

/**
 * What a level is like before any guard walks. Its cells include a blocked row above and below and
 * a blocked column on the right, so that a neighbour needs no test for the edge.
 */
export interface Terrain {
  /** Cells to a row. */
  readonly pitch: number;
  /** What the moves U, D, L and R add to a cell. */
  readonly steps: readonly number[];
  /** By cell, `AT_EXIT` plus the moves to the exit. */
  readonly distances: Int32Array;
  /** The cells that have a distance, nearest first. */
  readonly byDistance: Int32Array;
  readonly count: number;
}

export function cellAt({ pitch }: Pick<Terrain, 'pitch'>, { row, col }: Position): number {
  return (row + 1) * pitch + col;
}

export function rowOf(pitch: number, cell: number): number {
  return ((cell / pitch) | 0) - 1;
}

export function positionAt({ pitch }: Terrain, cell: number): Position {
  return { row: rowOf(pitch, cell), col: cell % pitch };
}

/** The moves of a shortest walk from a cell, which may itself be `WATCHED`; Infinity if none. */
export function walkFrom({ steps, distances }: Terrain, cell: number): number {
  let walk = Infinity;
  for (const step of steps) {
    const distance = distances[cell + step]!;
    if (distance >= AT_EXIT) walk = Math.min(walk, 1 + distance - AT_EXIT);
  }
  return walk;
}

/** How many of the four moves bump into a wall or the edge. */
export function bumpsAt({ pitch, distances }: Terrain, cell: number): number {
  return (
    +(distances[cell - pitch] === BLOCKED) +
    +(distances[cell + pitch] === BLOCKED) +
    +(distances[cell - 1] === BLOCKED) +
    +(distances[cell + 1] === BLOCKED)
  );
}

const known = new WeakMap<Level, Terrain>();

export function terrainOf(level: Level): Terrain {
  let terrain = known.get(level);
  if (!terrain) known.set(level, (terrain = measureTerrain(level)));
  return terrain;
}

function measureTerrain({ width, height, tiles, exit, patrols }: Level): Terrain {
  const pitch = width + 1;
  const distances = ints((height + 2) * pitch);
  for (let row = 0, tile = 0; row < height; row++) {
    for (let cell = (row + 1) * pitch, end = cell + width; cell < end; cell++)
      distances[cell] = playerMayEnter(tiles[tile++]!) ? CUT_OFF : BLOCKED;
  }
  for (const { row, col, range, moves } of patrols) {
    if (moves !== '') continue;
    for (let line = Math.max(0, row - range); line <= Math.min(height - 1, row + range); line++) {
      const reach = reachAcross(range, line - row);
      const first = (line + 1) * pitch;
      const last = first + Math.min(width - 1, col + reach);
      for (let cell = first + Math.max(0, col - reach); cell <= last; cell++)
        if (distances[cell] === CUT_OFF) distances[cell] = WATCHED;
    }
  }

  const byDistance = ints(tiles.length);
  let count = visit(distances, byDistance, 0, cellAt({ pitch }, exit), AT_EXIT);
  for (let next = 0; next < count; next++) {
    const cell = byDistance[next]!;
    const distance = distances[cell]! + 1;
    count = visit(distances, byDistance, count, cell - pitch, distance);
    count = visit(distances, byDistance, count, cell + pitch, distance);
    count = visit(distances, byDistance, count, cell - 1, distance);
    count = visit(distances, byDistance, count, cell + 1, distance);
  }
  return { pitch, steps: [-pitch, pitch, -1, 1], distances, byDistance, count };
}

function visit(
  distances: Int32Array,
  queue: Int32Array,
  count: number,
  cell: number,
  distance: number,
): number {
  if (distances[cell] !== CUT_OFF) return count;
  distances[cell] = distance;
  queue[count] = cell;
  return count + 1;
}
