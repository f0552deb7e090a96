import { randomFor, type Generated, type GenerateOptions, type Random } from '@tileturn/core';
import { grade } from '../grade.ts';
import type { Patrol } from '../guards.ts';
import { makeLevel, writeLevel } from '../level.ts';
import { solve } from '../solver/solve.ts';
import { startOf, type State } from '../state.ts';
import { distanceBetween, inset } from './box.ts';
import { build, type Building } from './building.ts';
import { planFloor } from './floor-plan.ts';
import { roundsIn, staff, type Round } from './patrols.ts';

interface Recipe {
  readonly rows: number;
  readonly columns: number;
  /** Rooms on the way out, the player's included. */
  readonly stops: number;
  /** How many patrols are tried for each room. */
  readonly trials: number;
  /** The most moves that one room's patrol may add. More would be mere waiting. */
  readonly maxDelay: number;
}

const RECIPES: readonly Recipe[] = [
  { rows: 11, columns: 15, stops: 3, trials: 8, maxDelay: 1 },
  { rows: 13, columns: 17, stops: 4, trials: 8, maxDelay: 3 },
  { rows: 13, columns: 19, stops: 4, trials: 12, maxDelay: 6 },
  { rows: 13, columns: 23, stops: 5, trials: 14, maxDelay: 8 },
  { rows: 15, columns: 27, stops: 6, trials: 16, maxDelay: 10 },
];

/** A level in the making, with a shortest win. */
interface Draft {
  readonly start: State;
  readonly solution: string;
}

/** A winnable level of the asked difficulty. The same options always give the same level. */
export function generate(options: GenerateOptions): Generated<[map: string, guards: string]> {
  const random = randomFor(options);
  const recipe = RECIPES[options.difficulty - 1]!;
  for (;;) {
    const draft = attempt(random, recipe);
    if (draft && grade(draft.start, draft.solution).difficulty === options.difficulty) {
      return { files: writeLevel(draft.start.level), par: draft.solution.length };
    }
  }
}

function attempt(random: Random, recipe: Recipe): Draft | undefined {
  const outline = { top: 0, left: 0, bottom: recipe.rows - 1, right: recipe.columns - 1 };
  const plan = planFloor(random, inset(outline, 1), recipe.stops);
  if (!plan) return undefined;
  const building = build(random, outline, plan);
  let draft = draftOf(building, []);
  for (const room of plan.route.slice(1)) {
    draft &&= guardRoom(random, recipe, building, draft, roundsIn(building, room));
  }
  return draft;
}

/** Adds the patrol that delays the escape most, of those tried. One that delays nothing won't do. */
function guardRoom(
  random: Random,
  { trials, maxDelay }: Recipe,
  building: Building,
  draft: Draft,
  rounds: readonly Round[],
): Draft | undefined {
  let best: Draft | undefined;
  let bestDelay = 0;
  for (let trial = 0; trial < trials && bestDelay < maxDelay && rounds.length > 0; trial++) {
    const round = random.pick(rounds);
    const added = staff(random, round);
    const { range } = added[0]!;
    if (round.places.some((place) => distanceBetween(place, building.start) <= range)) continue;
    const next = draftOf(building, [...draft.start.level.patrols, ...added]);
    const delay = next ? next.solution.length - draft.solution.length : 0;
    if (delay > bestDelay && delay <= maxDelay) [best, bestDelay] = [next, delay];
  }
  return best;
}

function draftOf(building: Building, patrols: readonly Patrol[]): Draft | undefined {
  const start = startOf(makeLevel(building, building.start, building.exit, patrols));
  const solution = solve(start);
  return solution.result === 'solved' ? { start, solution: solution.moves } : undefined;
}
