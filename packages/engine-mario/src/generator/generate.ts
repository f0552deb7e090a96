import { randomFor, type Generated, type GenerateOptions, type Random } from '@tileturn/core';
import { grade } from '../grade.ts';
import type { Draft } from './draft.ts';
import { addCheckpoint, addCoins } from './extras.ts';
import { write } from './grid.ts';
import { layOut, pickRooms } from './layout.ts';

type Range = readonly [least: number, most: number];

interface Recipe {
  /** The mixes of rooms to choose from, as a tier for each room. */
  readonly mixes: readonly (readonly number[])[];
  readonly par: Range;
  readonly trapShare: Range;
}

/** By difficulty, from 1 up. The ranges lie apart, so that each grade is harder than the last. */
// prettier-ignore
const RECIPES: readonly Recipe[] = [
  { par: [16, 21], trapShare: [0, 0.03], mixes: [[0, 0, 0]] },
  { par: [21, 25], trapShare: [0.03, 0.055], mixes: [[0, 1]] },
  { par: [28, 33], trapShare: [0.055, 0.08], mixes: [[1, 2], [0, 3]] },
  { par: [35, 41], trapShare: [0.08, 0.105], mixes: [[2, 3], [1, 2, 2], [2, 2, 2]] },
  { par: [44, 54], trapShare: [0.105, 1], mixes: [[2, 3, 3], [3, 3, 3]] },
];

/** A level of the given difficulty: the same one for the same seed, wherever it runs. */
export function generate(options: GenerateOptions): Generated<[level: string]> {
  const random = randomFor(options);
  for (;;) {
    const draft = design(options.difficulty, random);
    if (draft) return { files: [write(draft.grid)], par: draft.solution.length };
  }
}

/** One attempt, which gives nothing unless it measures as its recipe asks. */
function design(difficulty: number, random: Random): Draft | undefined {
  const { mixes, par, trapShare } = RECIPES[difficulty - 1]!;
  function fits({ start, solution }: Draft): boolean {
    const measured = grade(start, solution);
    return measured.difficulty === difficulty && within(trapShare, measured.trapShare);
  }

  const bare = layOut(pickRooms(random.pick(mixes), random), random.between(...par), random);
  if (!bare || !within(par, bare.solution.length)) return undefined;
  const draft = addCoins(bare, random);
  // A checkpoint forgives the traps that follow it, so not every level can afford one.
  return [addCheckpoint(draft), draft].find((each) => each && fits(each));
}

function within([least, most]: Range, value: number): boolean {
  return value >= least && value <= most;
}
