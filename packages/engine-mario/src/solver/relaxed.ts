// The relaxed level: the same rules, except that an item that could ever be taken counts as there
// or gone, whichever suits. Every real run is a run here too, so distances here never overestimate,
// and what cannot be reached here cannot be reached at all.

import { BucketQueue } from '@tileturn/core';
import { NO_ITEMS } from '../item-set.ts';
import type { Level } from '../level.ts';
import {
  AIR,
  BLOCKED,
  climb,
  fall,
  FELL,
  GOAL,
  isCollected,
  isItem,
  MONSTER,
  WALL,
  type Terrain,
} from '../rules.ts';
import { terrain, type State } from '../state.ts';

export const UNREACHABLE = 0x3fffffff;

export interface Distances {
  /** Moves to a goal if attacks were free. */
  readonly walking: Int32Array;
  /** Moves to a goal, with an attack for each monster's cell on the way. */
  readonly fighting: Int32Array;
}

export interface Relaxed {
  /** By the cell where the player stands. */
  readonly fromCell: Distances;
  /** By column: the least of its cells. */
  readonly fromColumn: Distances;
}

const known = new WeakMap<Level, Relaxed>();

export function relax(level: Level): Relaxed {
  let relaxed = known.get(level);
  if (!relaxed) {
    const graph = explore(level);
    const walking = measure(level, graph, 0);
    const fighting = measure(level, graph, 1);
    const fromColumn = {
      walking: leastByColumn(level, walking),
      fighting: leastByColumn(level, fighting),
    };
    known.set(level, (relaxed = { fromCell: { walking, fighting }, fromColumn }));
  }
  return relaxed;
}

function leastByColumn({ width, height }: Level, byCell: Int32Array): Int32Array {
  const least = new Int32Array(width).fill(UNREACHABLE);
  for (let x = 0, cell = 0; x < width; x++) {
    for (let y = 0; y < height; y++) least[x] = Math.min(least[x]!, byCell[cell++]!);
  }
  return least;
}

/** Edges, as one linked list for each node that they lead to. Edge 0 ends a list. */
interface Graph {
  readonly firstInto: Int32Array;
  readonly nextInto: number[];
  readonly source: number[];
}

const stripped: Terrain<Pick<State, 'level' | 'gone'>> = {
  ...terrain,
  tileAt({ level }, x, y) {
    const tile = level.tiles[x * level.height + y]!;
    return isItem(tile) ? AIR : tile;
  },
};

/**
 * A node is a cell and what the player does there: stand, fall or climb. With an edge from each cell
 * to each possible landing instead, a column of many items would make the graph quadratic.
 */
function explore(level: Level): Graph {
  const { tiles, height, start } = level;
  const falling = tiles.length;
  const climbing = 2 * tiles.length;
  const intact = { level, gone: NO_ITEMS };
  const graph: Graph = { firstInto: new Int32Array(3 * tiles.length), nextInto: [0], source: [0] };
  const pending = [start.x * height + start.y];
  const takeable = new Set<number>();
  /** Edges that open once the item in some cell is found to be takeable, as pairs of nodes. */
  const waiting = new Map<number, number[]>();

  function link(from: number, to: number): void {
    if (graph.firstInto[to] === 0) pending.push(to);
    graph.nextInto.push(graph.firstInto[to]!);
    graph.firstInto[to] = graph.source.push(from) - 1;
  }

  function linkIfGone(item: number, from: number, to: number): void {
    if (takeable.has(item)) link(from, to);
    else if (waiting.get(item)?.push(from, to) === undefined) waiting.set(item, [from, to]);
  }

  function take(item: number): void {
    if (takeable.has(item)) return;
    takeable.add(item);
    const edges = waiting.get(item) ?? [];
    for (let index = 0; index < edges.length; index += 2) link(edges[index]!, edges[index + 1]!);
  }

  function stand(cell: number): void {
    if (tiles[cell] === GOAL) return;
    if (isCollected(tiles[cell]!)) take(cell);
    for (let side = cell - height; side <= cell + height; side += 2 * height) {
      if (side < 0 || side >= tiles.length) continue;
      if (tiles[side] === MONSTER) take(side);
      link(cell, side + (tiles[side] === WALL ? climbing : falling));
    }
  }

  function drop(node: number, x: number, y: number): void {
    const end = fall(terrain, intact, x, y);
    if (end === FELL) return;
    const cell = x * height + end;
    if (tiles[cell] === MONSTER) linkIfGone(cell, node, cell);
    else link(node, cell);
    if (isItem(tiles[cell - 1]!)) linkIfGone(cell - 1, node, falling + cell - 1);
  }

  function rise(node: number, x: number, y: number): void {
    const end = climb(stripped, intact, x, y);
    if (end === BLOCKED) return;
    const cell = x * height + end;
    if (tiles[cell] === AIR) return link(node, cell);
    linkIfGone(cell, node, cell);
    if (end + 1 < height) link(node, climbing + cell + 1);
  }

  for (let node; (node = pending.pop()) !== undefined;) {
    const cell = node % tiles.length;
    if (node < falling) stand(cell);
    else (node < climbing ? drop : rise)(node, (cell / height) | 0, cell % height);
  }
  return graph;
}

/** Dijkstra's search, backward from the goals. */
function measure({ tiles, height, goals }: Level, graph: Graph, attackCost: number): Int32Array {
  const distance = new Int32Array(graph.firstInto.length).fill(UNREACHABLE);
  const queue = new BucketQueue<number>();
  for (const { x, y } of goals) {
    distance[x * height + y] = 0;
    queue.add(x * height + y, 0);
  }
  for (let node; (node = queue.take()) !== undefined;) {
    if (distance[node] !== queue.lowest) continue;
    // A move is paid for where it ends.
    const cost = node >= tiles.length ? 0 : tiles[node] === MONSTER ? 1 + attackCost : 1;
    const through = queue.lowest + cost;
    for (let edge = graph.firstInto[node]!; edge !== 0; edge = graph.nextInto[edge]!) {
      const source = graph.source[edge]!;
      if (through >= distance[source]!) continue;
      distance[source] = through;
      queue.add(source, through);
    }
  }
  return distance.subarray(0, tiles.length);
}
