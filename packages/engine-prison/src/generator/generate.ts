import { randomFor, type Generated, type GenerateOptions, type Random } from '@tileturn/core';
import { grade, trapShareWhere, walkingDistance } from '../grade.ts';
import type { Patrol } from '../guards.ts';
import { makeLevel, writeLevel } from '../level.ts';
import { solve } from '../solver/solve.ts';
import { startOf, type State } from '../state.ts';
import { distanceBetween, holds, inset, type Box } from './box.ts';
import { build, type Building } from './building.ts';
import { planFloor } from './floor-plan.ts';
import { clash, roundsIn, staff, type Round } from './patrols.ts';

interface Recipe {
  /** Rows and columns to choose from, all odd. */
  readonly sizes: readonly (readonly [number, number])[];
  /** Rooms on the way out, the player's included. */
  readonly stops: number;
  /** The trap share in a room at which the search for its patrol stops. */
  readonly aim: number;
  /** The most moves that one patrol may add. More would be mere waiting. */
  readonly maxDelay: number;
}

// prettier-ignore
const RECIPES: readonly Recipe[] = [
  { sizes: [[9, 17], [11, 13], [11, 15], [7, 21]], stops: 3, aim: 0, maxDelay: 2 },
  { sizes: [[11, 15], [11, 17], [13, 15], [9, 21]], stops: 4, aim: 0.05, maxDelay: 4 },
  { sizes: [[13, 17], [11, 19], [13, 19], [11, 21]], stops: 4, aim: 0.14, maxDelay: 7 },
  { sizes: [[13, 19], [13, 21], [11, 23], [15, 19]], stops: 5, aim: 0.2, maxDelay: 10 },
  { sizes: [[13, 23], [13, 25], [15, 21], [15, 23]], stops: 6, aim: 0.25, maxDelay: 14 },
];

/** Patrols tried for one room, at most. */
const TRIALS = 24;
/** Rooms that may get a second patrol, if the level is one grade short with one in each. */
const REINFORCEMENTS = 2;

/** A level in the making, with a shortest win. */
interface Draft {
  readonly building: Building;
  readonly rounds: readonly Round[];
  readonly start: State;
  readonly solution: string;
}

/** A winnable level of the asked difficulty. The same options always give the same level. */
export function generate(options: GenerateOptions): Generated<[map: string, guards: string]> {
  const random = randomFor(options);
  // Attempts are independent, and it takes only a few.
  for (;;) {
    const draft = attempt(random, options.difficulty);
    if (draft) return { files: writeLevel(draft.start.level), par: draft.solution.length };
  }
}

function attempt(random: Random, difficulty: number): Draft | undefined {
  const recipe = RECIPES[difficulty - 1]!;
  const [rows, columns] = random.pick(recipe.sizes);
  const outline = { top: 0, left: 0, bottom: rows - 1, right: columns - 1 };
  const plan = planFloor(random, inset(outline, 1), recipe.stops);
  if (!plan) return undefined;

  const rooms = plan.route.slice(1);
  let draft = draftOf(build(random, outline, plan), [], []);
  for (const room of rooms) draft &&= guardRoom(random, recipe, draft, room);
  if (!draft) return undefined;

  let measured = grade(draft.start, draft.solution).difficulty;
  for (const room of random.shuffled(rooms).slice(0, REINFORCEMENTS)) {
    if (measured !== difficulty - 1) break;
    const harder: Draft | undefined = guardRoom(random, recipe, draft, room);
    if (harder) [draft, measured] = [harder, grade(harder.start, harder.solution).difficulty];
  }
  return measured === difficulty ? draft : undefined;
}

/** Adds a patrol that delays the escape: of those tried, the one that sets the most traps. */
function guardRoom(random: Random, recipe: Recipe, draft: Draft, room: Box): Draft | undefined {
  const rounds = roundsIn(draft.building, room).filter(
    (round) => !draft.rounds.some((other) => clash(round, other)),
  );
  if (rounds.length === 0) return undefined;
  const distanceOf = walkingDistance(draft.building);
  const around = inset(room, -2);
  const isNear = (state: State): boolean => holds(around, state);

  let best: Draft | undefined;
  let bestShare = -1;
  for (let trial = 0; trial < TRIALS && bestShare < recipe.aim; trial++) {
    const next = withRound(random, draft, random.pick(rounds));
    if (!next) continue;
    const delay = next.solution.length - draft.solution.length;
    if (delay === 0 || delay > recipe.maxDelay) continue;
    const share = trapShareWhere(isNear, next.start, next.solution, distanceOf);
    if (share > bestShare) [best, bestShare] = [next, share];
  }
  return best;
}

/** Gives nothing if the new guards would ever hit the start, or leave no way out. */
function withRound(random: Random, draft: Draft, round: Round): Draft | undefined {
  const { building, rounds, start } = draft;
  const added = staff(random, round);
  if (round.places.some((place) => distanceBetween(place, start) <= added[0]!.range)) {
    return undefined;
  }
  return draftOf(building, [...rounds, round], [...start.level.patrols, ...added]);
}

function draftOf(building: Building, rounds: Round[], patrols: Patrol[]): Draft | undefined {
  const start = startOf(makeLevel(building, building.start, building.exit, patrols));
  const found = solve(start);
  return found.result === 'solved' ? { building, rounds, start, solution: found.moves } : undefined;
}
