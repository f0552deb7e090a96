import {
  randomFor,
  type Generated,
  type GenerateOptions,
  type Grade,
  type Random,
} from '@tileturn/core';
import { BANDS, grade } from '../grade.ts';
import { solve } from '../solver/solve.ts';
import { load, step, type State } from '../state.ts';
import { MOTIFS } from './motifs.ts';
import { begin, draw, extend, type Plan } from './plan.ts';

/** A plan whose shortest win goes through all its motifs. */
interface Draft {
  readonly plan: Plan;
  readonly text: string;
  readonly start: State;
  readonly solution: string;
}

/** By difficulty, from 1 up. A far bank may add two columns. */
const WIDTHS = [24, 26, 30, 33, 36];
const SHORTEST_PAR = 14;
/** Each difficulty draws from one more of these. */
const START_ROWS = [1, 2, 3, 5, 8, 1, 9, 2];
const COINS = 3;
/** Motifs tried at one exit before the last one is taken back, and in all before a fresh start. */
const TRIES = { atExit: 12, inAll: 120 };
/** A chain that falls further short of its band, in traps, seldom catches up. */
const TRAPS_BEHIND = 0.7;

/** A level of the given difficulty: the same one for the same seed, wherever it runs. */
export function generate(options: GenerateOptions): Generated<[level: string]> {
  const random = randomFor(options);
  for (;;) {
    const draft = design(options.difficulty, random);
    if (draft) return { files: [draft.text], par: draft.solution.length };
  }
}

/** Chains motifs, none twice, until the level measures up to the difficulty. */
function design(difficulty: number, random: Random): Draft | undefined {
  const band = BANDS[difficulty - 1]!;
  const parLimit = BANDS[difficulty]?.par ?? Infinity;
  const fits = (measured: Grade): boolean =>
    measured.difficulty === difficulty && (difficulty === 1 || measured.trapShare > 0);
  let triesLeft = TRIES.inAll;

  function grow(plan: Plan, unused: readonly string[]): Draft | undefined {
    for (let tries = 0; tries < TRIES.atExit && triesLeft-- > 0; tries++) {
      const drawing = random.pick(unused);
      const longer = extend(plan, drawing, WIDTHS[difficulty - 1]!, random);
      const draft = longer && prove(longer);
      if (!draft || draft.solution.length >= parLimit) continue;

      const par = draft.solution.length;
      const measured = grade(draft.start, draft.solution);
      if (par >= SHORTEST_PAR && fits(measured) && hasAllCoins(draft.start)) {
        const rich = addCoins(draft, random);
        if (fits(grade(rich.start, rich.solution))) return rich;
      }
      if (!longer.exit || (band.trapShare - measured.trapShare) * par > TRAPS_BEHIND) continue;
      const rest = unused.filter((other) => other !== drawing);
      const done = grow(longer, rest);
      if (done) return done;
    }
    return undefined;
  }

  const start = { x: 0, y: random.pick(START_ROWS.slice(0, 3 + difficulty)) };
  const drawings = MOTIFS.flatMap(({ drawing, weights }) =>
    new Array<string>(weights[difficulty - 1]!).fill(drawing),
  );
  return grow(begin(start, random.chance(0.8) ? 1 : -1), drawings);
}

/** Gives nothing where motifs block each other, or open a short cut between them. */
function prove(plan: Plan): Draft | undefined {
  const { text, waypoints } = draw(plan);
  const start = load(text);
  const best = solve(start);
  if (best.result !== 'solved') return undefined;
  const route = [start];
  for (const move of best.moves) route.push(step(route.at(-1)!, move));
  const passesAll = waypoints.every(({ x, y }) => route.some((at) => at.x === x && at.y === y));
  return passesAll ? { plan, text, start, solution: best.moves } : undefined;
}

function addCoins(draft: Draft, random: Random): Draft {
  for (const spot of random.shuffled(draft.plan.marks.filter(({ sign }) => sign === '?'))) {
    if (draft.start.level.coins >= COINS) break;
    const richer = prove({ ...draft.plan, marks: [...draft.plan.marks, { ...spot, sign: '$' }] });
    if (richer && hasAllCoins(richer.start)) draft = richer;
  }
  return draft;
}

function hasAllCoins(start: State): boolean {
  return solve(start, { allCoins: true }).result === 'solved';
}
