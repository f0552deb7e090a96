import { InputError } from '../problems.ts';
import { Random } from '../random.ts';
import { hillClimb } from './climb.ts';
import type { Designer, Idea } from './designer.ts';
import { DIFFICULTIES } from './difficulty.ts';

export interface GenerateOptions {
  readonly seed: string | number;
  /** A whole number from 1 to 5. */
  readonly difficulty: number;
  /** Keep to what the original programs accept. */
  readonly classic?: boolean;
}

export interface Generated<Files extends string[] = string[]> {
  /** The arguments for `load`. */
  readonly files: Files;
  /** The length of a shortest win. */
  readonly par: number;
  /** The trick that the level needs: a few words to name it, and a line that explains it. */
  readonly idea: { readonly name: string; readonly lesson: string };
}

/** What a search is asked for. */
export interface Brief<State> {
  readonly difficulty: number;
  readonly classic: boolean;
  readonly idea: Idea<State>;
}

/** A game's side of `generateWith`. */
export interface Generator<Design, State, Files extends string[]> {
  /** From the commonest to the rarest. */
  readonly ideas: readonly Idea<State>[];
  /** The states that the search for one level may visit. */
  readonly maxStates: number;
  designer(brief: Brief<State>, random: Random): Designer<Design, State>;
  write(design: Design, classic: boolean): Omit<Generated<Files>, 'idea'>;
}

const NO_IDEA = { name: 'Free play', lesson: 'Find the shortest way.' };

/** An engine's `generate`: picks an idea, and searches for a level that needs it. */
export function generateWith<Design, State, Files extends string[]>(
  generator: Generator<Design, State, Files>,
  { seed, difficulty, classic = false }: GenerateOptions,
): Generated<Files> {
  if (!DIFFICULTIES.some((each) => each === difficulty)) {
    throw new InputError('The difficulty must be a whole number from 1 to 5.');
  }
  const random = new Random(`${difficulty}:${checkSeed(seed)}`);
  const ideas = generator.ideas.filter((idea) => idea.difficulties.includes(difficulty));
  const idea = random.pick(ideas.flatMap((each) => Array(each.weight ?? 1).fill(each)));
  const designer = generator.designer({ difficulty, classic, idea }, random);
  const highest = difficulty === DIFFICULTIES.length ? Infinity : difficulty + 0.9;
  const scores = [difficulty, highest] as const;
  const target = { scores, idea, otherIdeas: ideas.toReversed(), maxStates: generator.maxStates };
  let found = hillClimb(designer, target, random);
  // A search that spends its budget gives the nearest level that it saw.
  while (found.difficulty !== difficulty) found = hillClimb(designer, target, random);
  const { name, lesson } = found.idea ?? NO_IDEA;
  return { ...generator.write(found.design, classic), idea: { name, lesson } };
}

export function checkSeed(seed: unknown): string | number {
  if (typeof seed === 'string' || typeof seed === 'number') return seed;
  throw new InputError('The seed must be a text or a number.');
}
