// Checks of all that a caller hands to an environment.

import type { Size } from '../scene.ts';
import { isBelow } from '../state/checks.ts';
import { grouped, quoted } from '../words.ts';
import type { ViewShape } from './boards.ts';
import type { EnvEngine } from './engine.ts';

/** A turn earns the sum of all that apply. */
export interface Rewards {
  /** 1 unless set. */
  readonly win?: number;
  /** -1 unless set. */
  readonly loss?: number;
  /** For every turn; 0 unless set. */
  readonly turn?: number;
  /** For each coin gained, and taken back for each coin lost; 0.1 unless set. */
  readonly coin?: number;
}

export interface EnvOptions {
  /** Each level's files, as `load` takes them. Every new game draws one at random. */
  readonly levels: readonly (readonly string[])[];
  /** How many games are stepped together; 1 unless set. */
  readonly count?: number;
  /** The odd side of the square that is observed around the player; without it, the whole board. */
  readonly view?: number;
  /** A game is truncated after this many turns; without it, never. */
  readonly maxTurns?: number;
  /** Decides which levels are drawn; 0 unless set. */
  readonly seed?: number | string;
  readonly rewards?: Rewards;
  /** When a game that has ended gives way to a new one; in the same step unless set. */
  readonly autoreset?: (typeof AUTORESETS)[number];
  /** About how much memory may go on making turns and the oracle quicker; 128 MB unless set. */
  readonly cacheBytes?: number;
  /** The oracle gives up on a search after this many states; the default of `solve` unless set. */
  readonly maxStates?: number;
}

export interface ResetOptions {
  /** Each game's first level, as an index into the environment's `levels`. */
  readonly levels?: ArrayLike<number>;
}

/** The options once they are checked, with their defaults filled in. */
export interface Settings extends Required<Omit<EnvOptions, 'view' | 'maxStates'>> {
  readonly rewards: Required<Rewards>;
  readonly maxStates: number | undefined;
  readonly view: ViewShape;
  readonly sizes: readonly Size[];
}

const AUTORESETS = ['same-step', 'next-step'] as const;
const MOST_GAMES = 100_000;
const MOST_TURNS = 1_000_000_000;
const MOST_BYTES = 2 ** 30;

export function readOptions<State>(engine: EnvEngine<State>, options: EnvOptions): Settings {
  const {
    levels,
    count = 1,
    view,
    maxTurns = Infinity,
    seed = 0,
    rewards = {},
    autoreset = 'same-step',
    cacheBytes = 128e6,
    maxStates,
    ...others
  } = { ...options };
  const names = 'levels, count, view, maxTurns, seed, rewards, autoreset, cacheBytes and maxStates';
  refuseOthers('option', others, names);
  checkWhole('count', count, MOST_GAMES);
  checkWhole('cacheBytes', cacheBytes, MOST_BYTES);
  if (maxTurns !== Infinity) checkWhole('maxTurns', maxTurns, MOST_TURNS);
  if (maxStates !== undefined) checkWhole('maxStates', maxStates, Number.MAX_SAFE_INTEGER);
  if (view !== undefined && checkWhole('view', view, 2001) % 2 === 0) {
    throw new RangeError(`view must be odd, so that the player is at its centre, not ${view}.`);
  }
  if (!AUTORESETS.includes(autoreset)) {
    const choices = AUTORESETS.map((each) => quoted(each)).join(' or ');
    throw new RangeError(`autoreset must be ${choices}, not ${quoted(String(autoreset))}.`);
  }
  checkSeed(seed);
  const allRewards = readRewards(rewards);

  const sizes = sizesOf(engine, levels);
  const largest = (side: keyof Size): number =>
    sizes.reduce((most, size) => Math.max(most, size[side]), 0);
  const [width, height] = [view ?? largest('width'), view ?? largest('height')];
  if (count * width * height > MOST_BYTES) {
    throw new RangeError(
      'The observations are over the limit of 1 GiB; lower count, or set a small view.',
    );
  }
  return {
    // Levels are loaded again later, by when the caller may have changed its lists.
    levels: levels.map((files) => [...files]),
    count,
    maxTurns,
    seed,
    rewards: allRewards,
    autoreset,
    cacheBytes,
    maxStates,
    view: { width, height, isCentred: view !== undefined },
    sizes,
  };
}

/** Throws for the first level that does not load. */
function sizesOf<State>(engine: EnvEngine<State>, levels: EnvOptions['levels']): Size[] {
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(Array.isArray)) {
    throw new TypeError("levels must list each level's files, as in { levels: [files] }.");
  }
  return levels.map((files: string[], index) => {
    try {
      return engine.size(engine.load(...files));
    } catch (error) {
      if (error instanceof Error) error.message = `levels[${index}]: ${error.message}`;
      throw error;
    }
  });
}

export function checkSeed(seed: unknown): void {
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return;
  const got = typeof seed === 'object' && seed ? 'an object' : quoted(String(seed));
  throw new TypeError(`A seed must be a number or a text, as in reset(1), not ${got}.`);
}

export function readResetOptions(options: ResetOptions, settings: Settings): ResetOptions {
  if (typeof options !== 'object' || options === null || 'length' in options)
    throw new TypeError('The options of reset must be an object, as in { levels: [0, 1] }.');
  const { levels, ...others } = options;
  refuseOthers('option', others, 'only levels');
  if (levels !== undefined)
    checkIndices(levels, settings.count, 'level', 'levels', settings.levels.length);
  return { levels };
}

/** Throws unless there is one `what` for each game, and each is an index into `list`. */
export function checkIndices(
  indices: ArrayLike<number>,
  count: number,
  what: string,
  list: string,
  listLength: number,
): void {
  if (indices?.length !== count)
    throw new RangeError(`Expected one ${what} for each game, ${grouped(count)} in all.`);
  if (indices instanceof Uint8Array && bitsOf(indices) < listLength) return;
  for (let game = 0; game < count; game++) {
    if (isBelow(indices[game], listLength)) continue;
    const expected = `an index into ${list}, from 0 to ${listLength - 1}`;
    throw new RangeError(`${what}s[${game}] is ${quoted(String(indices[game]))}, not ${expected}.`);
  }
}

/** The OR of the bytes, which none of them exceeds. It is the quick check for a step's actions. */
function bitsOf(bytes: Uint8Array): number {
  let bits = 0;
  for (let at = 0; at < bytes.length; at++) bits |= bytes[at]!;
  return bits;
}

function readRewards(given: Rewards): Required<Rewards> {
  if (typeof given !== 'object' || given === null)
    throw new TypeError('rewards must be an object, as in { win: 1 }.');
  const { win = 1, loss = -1, turn = 0, coin = 0.1, ...others } = given;
  refuseOthers('reward', others, 'win, loss, turn and coin');
  const rewards = { win, loss, turn, coin };
  for (const [name, value] of Object.entries(rewards)) {
    if (typeof value === 'number' && Number.isFinite(Math.fround(value))) continue;
    throw new RangeError(`rewards.${name} must be a finite float32, not ${quoted(String(value))}.`);
  }
  return rewards;
}

function checkWhole(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  const range = `a whole number from 1 to ${grouped(most)}`;
  throw new RangeError(`${name} must be ${range}, not ${quoted(String(value))}.`);
}

/** A mistyped name would otherwise train an agent on the defaults without a word. */
function refuseOthers(kind: string, others: object, known: string): void {
  const [name] = Object.keys(others);
  if (name === undefined) return;
  throw new TypeError(`Unknown ${kind} ${quoted(name)}; the ${kind}s are ${known}.`);
}
