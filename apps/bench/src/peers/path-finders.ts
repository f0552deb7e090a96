// Each library's A*, on a graph that is unfolded only as far as the search goes. Building the whole
// graph first, as their manuals do, would be far slower for them.

import { aStar } from 'ngraph.path';
import PF from 'pathfinding';
import { Path } from 'rot-js';
import type { TimeGrid } from './time-grid.ts';

/** Gives the moves of a shortest way to the exit. */
type PathFinder = (grid: TimeGrid) => number;

function madeOnce<T>(make: (id: number) => T): (id: number) => T {
  const made = new Map<number, T>();
  return (id) => {
    let node = made.get(id);
    if (node === undefined) made.set(id, (node = make(id)));
    return node;
  };
}

const pathfinding: PathFinder = (grid) => {
  const node = madeOnce((id) => ({
    id,
    x: grid.col(id),
    y: grid.row(id),
    h: grid.distanceToExit(id),
  }));
  const [start, exit] = [node(grid.start), node(grid.exit)];
  const graph = {
    getNodeAt: (x: number, y: number) => (x === start.x && y === start.y ? start : exit),
    getNeighbors: ({ id }: { id: number }) => grid.neighbours(id).map(node),
  };
  return new PF.AStarFinder().findPath(start.x, start.y, exit.x, exit.y, graph as never).length - 1;
};

const ngraph: PathFinder = (grid) => {
  const node = madeOnce((id) => ({ id }));
  const graph = {
    getNode: node,
    forEachLinkedNode(id: number, visit: (other: { id: number }) => void) {
      for (const other of grid.neighbours(id)) visit(node(other));
    },
  };
  const heuristic = ({ id }: { id: number }): number => grid.distanceToExit(id);
  return (
    aStar(graph as never, { oriented: true, heuristic }).find(grid.start, grid.exit).length - 1
  );
};

const rot: PathFinder = (grid) => {
  const search = new Path.AStar(grid.start, 0, () => true, { topology: 4 });
  search._distance = (id) => grid.distanceToExit(id);
  search._getNeighbors = (id) => grid.neighbours(id).map((other) => [other, 0]);
  let moves = -1;
  search.compute(grid.exit, 0, () => moves++);
  return moves;
};

export const PATH_FINDERS = { pathfinding, 'ngraph.path': ngraph, 'rot-js': rot };
