import type { Analysis, Files, Point, SearchProgress, View } from '@tileturn/core';
import { stripsOf } from '../cells.ts';
import { findBest, type Best } from './best.ts';
import { analysisNotes, hopelessNote, trapsNote, verdictNote, type Note } from './notes.ts';
import { findObstacle } from './obstacle.ts';
import { routeOf } from './route.ts';
import type { Task } from './task.ts';
import { findTraps, type Trap } from './traps.ts';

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
  const idle = analysis.idle.map(pointOf);
  const notes = analysisNotes(game, analysis, game.scene(start), idle);
  return {
    ...early,
    analysis,
    idle,
    lostCoins: analysis.lostCoins?.map(pointOf) ?? [],
    traps: traps.found,
    notes: [...early.notes, ...notes, ...(moves ? [trapsNote(traps)] : [])],
  };
}
