// For each aim of Suggest: which changes to try, and which of them are gains.

import { Random, type Grade } from '@tileturn/core';
import { nearestFirst } from '../cells.ts';
import type { Par } from '../stars.ts';
import type { Searcher } from './task.ts';
import type { Edit, Edits } from './edits.ts';
import { findObstacle } from './obstacle.ts';
import { routeOf } from './route.ts';

/** A level with a proved par. */
export interface Solved {
  readonly start: unknown;
  readonly moves: string;
  readonly par: Par;
  /** Takes many searches, so it is asked for last. */
  grade(): Grade;
}

export interface Plan {
  /** A large level gets only the first few tried. */
  readonly edits: Iterable<Edit>;
  /** How good a changed level is, higher being better; nothing if it is no gain. */
  merit(after: Solved, edit: Edit): number | undefined;
}

/** A change whose par is not proved within this is passed over. */
export const BUDGET = { maxStates: 300_000 };
/** In a hopeless level: the places tried for a goal that is there, and for other small changes. */
const MOST_GOAL_MOVES = 12;
const MOST_PLACES = 200;

export function harder({ game }: Searcher, edits: Edits, before: Solved): Plan {
  return {
    edits: shuffled(edits.around(routeOf(game, before.start, before.moves))),
    merit(after) {
      const [was, now] = [before.par, after.par];
      if (now.perfect <= was.perfect || now.coins < was.coins) return undefined;
      // A short cut to the goal makes a level easier, however far it leaves the coins.
      if (now.shortest < was.shortest) return undefined;
      // Length alone makes a level dull, so the grade decides.
      const { score } = after.grade();
      return score > before.grade().score ? score : undefined;
    },
  };
}

export function tidier({ search }: Searcher, edits: Edits, before: Solved): Plan {
  const { idle, lostCoins = [] } = search.analyse(before.start, BUDGET);
  const groups = [lostCoins, idle].flatMap((positions) =>
    allAndEach(positions.map((position) => [search.inspector.pointOf(before.start, position)])),
  );
  const spares = groups.map((cells) => edits.erase(cells));
  return {
    edits: [...spares, ...[...edits.clumps()].map((cells) => edits.erase(cells))],
    merit({ par, grade }, edit) {
      if (par.shortest !== before.par.shortest) return undefined;
      const isEasier = grade().difficulty < before.grade().difficulty;
      // What the analysis marks as spare is offered all the same, last, and the offer names the cost.
      if (isEasier && !spares.includes(edit)) return undefined;
      // Best of all is to make it possible to hold every coin.
      if (par.coins > before.par.coins) return Infinity;
      const same = par.perfect === before.par.perfect && par.coins === before.par.coins;
      if (!same) return undefined;
      return isEasier ? 0 : edit.cells.length;
    },
  };
}

export function winnable(searcher: Searcher, edits: Edits, start: unknown): Plan {
  return {
    edits: repairs(searcher, edits, start),
    // The longer the win, the more of what was drawn is still in play.
    merit: ({ par }) => par.perfect,
  };
}

/** The likeliest come first. */
function* repairs(searcher: Searcher, edits: Edits, start: unknown): Generator<Edit> {
  const { focus, goal, landings } = searcher.game.scene(start);
  const reach = searcher.search.inspector.reach(start);
  const farthest = nearestFirst(reach, focus).reverse();
  if (!goal) return yield* edits.goals(farthest);

  const { kind, blockers } = findObstacle(searcher, start, BUDGET);
  if (kind === 'enemies') yield edits.erase(blockers);
  else for (const blocker of blockers) yield edits.erase([blocker]);
  // Only a game with landings has falls.
  if (landings) for (const pit of allAndEach(edits.pits())) yield edits.add('solid', pit);
  const nearest = nearestFirst(reach, goal);
  for (const barrier of edits.barriers(nearest)) yield edits.erase(barrier);
  // A goal beside the start would be no level.
  const farPart = Math.min(MOST_GOAL_MOVES, Math.ceil(reach.length / 4));
  yield* edits.goals(farthest.slice(0, farPart), goal);
  yield* shuffled(edits.around(nearest.slice(0, MOST_PLACES)));
}

/** All the groups as one, and then each by itself. */
function allAndEach<T>(groups: T[][]): T[][] {
  return groups.length > 1 ? [groups.flat(), ...groups] : groups;
}

/** Spreads the first tries over the whole level, the same way each time. */
function shuffled(edits: Iterable<Edit>): Edit[] {
  return new Random('suggest').shuffled([...edits]);
}
