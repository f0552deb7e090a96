import {
  prove,
  type Analysis,
  type Files,
  type Point,
  type Proved,
  type SearchProgress,
  type View,
} from '@tileturn/core';
import { cellKey, stripsOf } from '../cells.ts';
import type { Searcher, Task } from './task.ts';
import { findBest, type Best } from './best.ts';
import { analysisNotes, hopelessNote, trapsNote, verdictNote, type Note } from './notes.ts';
import { findObstacle } from './obstacle.ts';
import { routeOf, statesAlong } from './route.ts';

/** A point of no return: a move off the route that the player survives, but that leaves no win. */
export interface Trap {
  /** The moves of the route that come before it. */
  readonly turn: number;
  readonly from: Point;
  readonly to: Point;
  readonly move: string;
}

/** All that the editor and the command draw and say of a level. */
export interface Explanation {
  readonly best: Best;
  /** Left out of the early report, which has only `best`, `route` and the verdict. */
  readonly analysis?: Analysis;
  /** Where the best run stands, from the start on. Empty if no win is known. */
  readonly route: readonly Point[];
  readonly idle: readonly Point[];
  readonly lostCoins: readonly Point[];
  readonly traps: readonly Trap[];
  /** Of a hopeless level: where the player can get. In strips, as a million cells would stall a page. */
  readonly reach: readonly View[];
  /** Of a hopeless level: the enemies that prevent a win. */
  readonly blockers: readonly Point[];
  readonly notes: readonly Note[];
}

const NO_MARKS = { idle: [], lostCoins: [], traps: [], reach: [], blockers: [] };
/** For each of the many searches that look for traps. */
const BUDGET = { maxStates: 200_000 };

/** Reports the progress of the search for par, and then an early explanation. */
export function explain(task: Task<Explanation | SearchProgress>, files: Files): Explanation {
  const { game, search } = task;
  const start = game.load(...files);
  const best = findBest(game, search, start, { onProgress: task.report });
  const moves =
    best.result === 'solved' ? best.moves : best.result === 'gave-up' ? best.best : undefined;
  const route = moves === undefined ? [] : routeOf(game, start, moves);
  const early = { ...NO_MARKS, best, route, notes: [verdictNote(best)] };
  task.report(early);

  const analysis = search.analyse(start);
  if (best.result === 'unsolvable') {
    const reach = search.inspector.reach(start);
    const obstacle = findObstacle(task, start);
    const notes = [...early.notes, hopelessNote(game, obstacle, reach, game.scene(start).goal)];
    return { ...early, analysis, reach: stripsOf(reach), blockers: obstacle.blockers, notes };
  }

  const pointOf = (position: unknown): Point => search.inspector.pointOf(start, position);
  const traps = findTraps(task, start, moves ?? '');
  return {
    ...early,
    analysis,
    idle: analysis.idle.map(pointOf),
    lostCoins: analysis.lostCoins?.map(pointOf) ?? [],
    traps: traps.found,
    notes: [...early.notes, ...analysisNotes(game, analysis), ...(moves ? [trapsNote(traps)] : [])],
  };
}

function findTraps({ game, search }: Searcher, start: unknown, moves: string): Proved<Trap> {
  const states = statesAlong(game, start, moves);
  const strays = [...moves].flatMap((right, turn) =>
    Object.keys(game.moves)
      .filter((move) => move !== right)
      .map((move) => ({ turn, move, after: game.step(states[turn], move) }))
      .filter(({ after }) => game.status(after) === 'playing'),
  );
  const { found, undecided } = prove(strays, search.inspector.area(start), ({ after }) => {
    const { result } = search.solve(after, BUDGET);
    return result === 'gave-up' ? undefined : result === 'unsolvable';
  });
  // A route that passes a cell twice may meet the same trap twice.
  const traps = new Map<string, Trap>();
  for (const { turn, move, after } of found) {
    const from = game.scene(states[turn]).focus;
    const key = cellKey(from) + move;
    if (!traps.has(key)) traps.set(key, { turn, from, to: game.scene(after).focus, move });
  }
  return { found: [...traps.values()], undecided };
}
