import assert from 'node:assert/strict';
import { Random, replay } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';
import { PRISON_FAMILIES, type Plan } from '../families/prison.ts';
import { firstWinnable, hills, optionalMonsters, yard } from '../levels.ts';
import { median } from '../measure.ts';
import { PATH_FINDERS } from '../peers/path-finders.ts';
import { OutOfTime, readPrison, TimeGrid } from '../peers/time-grid.ts';
import { lead, type Row } from '../report.ts';

type Files = [map: string, guards: string];
/** By solver, the milliseconds that a level takes. */
type Times = Record<string, number>;
/** Does what is not timed, and gives the search, which returns the length of a shortest win. */
type Solver = () => () => number;

/**
 * `cold`: the level is read already, but each solver has to work out its guards and the distances
 * to the exit. `warm`: that is done too. `unguided`: cold, and the peers estimate by rows and columns.
 */
type Heat = 'cold' | 'warm' | 'unguided';

/** In milliseconds. */
interface Pace {
  /** Each solver runs a level again and again for this long, and at least once. */
  readonly runFor: number;
  /** A peer is stopped after this long, and counts as finishing just then. */
  readonly patience: number;
}

/**
 * `target` is our least lead over the fastest peer. `levels` is for each family: the lead differs
 * a hundredfold from level to level, so a mean of few would depend on the seed.
 */
// oxfmt-ignore
const SIZES = [
  { height: 12, width: 16, guards: 4, levels: 36, target: 8, pace: { runFor: 4, patience: 100 } },
  { height: 30, width: 60, guards: 24, levels: 24, target: 15, pace: { runFor: 8, patience: 100 } },
  { height: 200, width: 200, guards: 100, levels: 24, target: 15, pace: { runFor: 20, patience: 300 } },
];

const FAMILIES: Readonly<Record<string, (random: Random, plan: Plan) => Files>> = {
  ...PRISON_FAMILIES,
  'yards with detours': (random, { height, width, guards }) =>
    yard(String(random.fraction()), height, width, guards),
};

export async function* solve(seed: string): AsyncIterable<Row> {
  for (const { levels: count, target, pace, ...plan } of SIZES) {
    const families = Object.entries(FAMILIES).map(([name, make]) => {
      const random = new Random(`${seed} ${name}`);
      const winnable = (): Files => firstWinnable(() => make(random, plan), isWinnable);
      return { name, levels: Array.from({ length: count }, winnable) };
    });
    // The first size warms every solver up, and so does the first race of each.
    if (pace === SIZES[0]!.pace)
      for (const { levels } of families) racePrison(levels[0]!, { ...pace, runFor: 60 }, 'cold');
    const timesOf = (heat: Heat): Times[][] =>
      families.map(({ levels }) => levels.map((files) => racePrison(files, pace, heat)));
    const times = timesOf('cold');
    const size = `${plan.width}×${plan.height}, ${plan.guards} guards`;
    const what = `Prison \`solve\`, ${size}, the same estimate: ${count * families.length} levels`;
    yield lead(what, meanOf(times.flat()), target);
    for (const [index, { name }] of families.entries())
      yield lead(`Of those, ${name}`, meanOf(times[index]!));
    yield lead(
      'The search alone, with guards and distances worked out for all',
      meanOf(timesOf('warm').flat()),
    );
    const unguided = timesOf('unguided').flat();
    yield lead('The peers with their own estimate', meanOf(unguided));
    const quicker = times.flat().map((level, at) => quickerOf(level, unguided[at]!));
    yield lead('Every solver with the quicker of its two races on each level', meanOf(quicker));
  }

  const seeds = Array.from({ length: 8 }, (_, index) => `${seed}${index}`);
  const ditches = seeds.map((each) => raceMario(optionalMonsters(each, 16)));
  yield lead('Mario `solve`, 16 optional monsters: 8 levels', meanOf(ditches), 100);
  const plain = seeds.map((each) => raceMario(hills(each, 40)));
  yield lead('Mario `solve`, plain hills of 40 columns: 8 levels', meanOf(plain));
}

function isWinnable(files: Files): boolean {
  return prison.solve(prison.load(...files), { maxStates: 2_000_000 }).result === 'solved';
}

function racePrison(files: Files, { runFor, patience }: Pace, heat: Heat): Times {
  const checked = prison.load(...files);
  const win = movesOf(prison.solve(checked));
  assert.equal(prison.status(replay(prison, checked, win).state), 'won');

  const level = readPrison(...files);
  const ready = heat === 'warm' ? new TimeGrid(level, true).workOut(win.length) : undefined;
  const peers = Object.entries(PATH_FINDERS).map(([name, find]): [string, Solver] => [
    name,
    () => () => find((ready ?? new TimeGrid(level, heat === 'cold')).within(patience)),
  ]);
  const ours: Solver = () => {
    const start = ready ? checked : prison.load(...files);
    return () => movesOf(prison.solve(start)).length;
  };
  return race(win.length, runFor, { ours, ...Object.fromEntries(peers) });
}

function raceMario(files: [string]): Times {
  const solverOf =
    (find: (start: mario.State) => number): Solver =>
    () => {
      const start = mario.load(...files);
      return () => find(start);
    };
  return race(breadthFirst(mario.load(...files)), 50, {
    ours: solverOf((start) => movesOf(mario.solve(start)).length),
    'breadth-first search': solverOf(breadthFirst),
  });
}

/** The median time of each solver, whose every answer must be `par`. */
function race(par: number, runFor: number, solvers: Record<string, Solver>): Times {
  function timeOnce(search: () => number): number {
    let moves = par;
    const began = performance.now();
    try {
      moves = search();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
    const time = performance.now() - began;
    assert.equal(moves, par);
    return time;
  }
  return Object.fromEntries(
    Object.entries(solvers).map(([name, solver]) => {
      const end = performance.now() + runFor;
      const times = [timeOnce(solver())];
      while (performance.now() < end) times.push(timeOnce(solver()));
      return [name, median(times)];
    }),
  );
}

function quickerOf(one: Times, other: Times): Times {
  return Object.fromEntries(
    Object.entries(one).map(([name, time]) => [name, Math.min(time, other[name]!)]),
  );
}

/** The geometric mean, so that one level that is hard for a peer does not make the ratio. */
function meanOf(levels: readonly Times[]): Times {
  return Object.fromEntries(
    Object.keys(levels[0]!).map((name) => [
      name,
      Math.exp(levels.reduce((sum, times) => sum + Math.log(times[name]!), 0) / levels.length),
    ]),
  );
}

function movesOf(solution: mario.Solution): string {
  assert(solution.result === 'solved');
  return solution.moves;
}

/** Keyed on the state's own fields, which is the fastest way; 16 items fit in one number. */
function breadthFirst(start: mario.State): number {
  const seen = new Set<number>();
  for (let layer = [start], moves = 1; layer.length > 0; moves++) {
    const next: mario.State[] = [];
    for (const state of layer) {
      for (const move of 'rla') {
        const after = mario.step(state, move);
        if (mario.status(after) === 'won') return moves;
        const key = ((after.gone as number) << 12) | (after.x << 4) | after.y;
        if (mario.status(after) === 'playing' && seen.size < seen.add(key).size) next.push(after);
      }
    }
    layer = next;
  }
  throw new Error('The level cannot be won.');
}
