import type { Size } from '../scene.ts';
import { grouped, quoted } from '../words.ts';
import type { EnvRules, Setup } from './world.ts';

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
  /** About how much memory may go on remembering what has been drawn; 128 MB unless set. */
  readonly cacheBytes?: number;
}

export interface Settings<State> extends Setup<State> {
  readonly maxTurns: number;
  readonly seed: number | string;
  readonly rewards: Required<Rewards>;
}

const MOST_GAMES = 100_000;
const MOST_TURNS = 1_000_000_000;
const MOST_BYTES = 2 ** 30;

/** Checks the options, and fills in those that are left out. */
export function readOptions<State>(rules: EnvRules<State>, options: EnvOptions): Settings<State> {
  const {
    levels,
    count = 1,
    view,
    maxTurns = Infinity,
    seed = 0,
    rewards = {},
    cacheBytes = 128e6,
    ...others
  } = { ...options };
  refuseOthers('option', others, 'levels, count, view, maxTurns, seed, rewards and cacheBytes');
  checkWhole('count', count, MOST_GAMES);
  checkWhole('cacheBytes', cacheBytes, MOST_BYTES);
  if (maxTurns !== Infinity) checkWhole('maxTurns', maxTurns, MOST_TURNS);
  if (view !== undefined && checkWhole('view', view, 2001) % 2 === 0) {
    throw new RangeError(`view must be odd, so that the player is at its centre, not ${view}.`);
  }

  const starts = loadLevels(rules, levels);
  const largest = (side: keyof Size): number =>
    starts.reduce((most, start) => Math.max(most, rules.size(start)[side]), 0);
  const [width, height] = [view ?? largest('width'), view ?? largest('height')];
  if (count * width * height > MOST_BYTES) {
    throw new RangeError(
      'The observations are over the limit of 1 GiB; lower count, or set a small view.',
    );
  }
  const centred = view !== undefined;
  return {
    starts,
    count,
    width,
    height,
    centred,
    cacheBytes,
    maxTurns,
    seed,
    rewards: readRewards(rewards),
  };
}

function loadLevels<State>(rules: EnvRules<State>, levels: EnvOptions['levels']): State[] {
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(Array.isArray)) {
    throw new TypeError("levels must list each level's files, as in { levels: [files] }.");
  }
  return levels.map((files: string[], index) => {
    try {
      return rules.load(...files);
    } catch (error) {
      if (error instanceof Error) error.message = `levels[${index}]: ${error.message}`;
      throw error;
    }
  });
}

function readRewards(given: Rewards): Required<Rewards> {
  if (typeof given !== 'object')
    throw new TypeError('rewards must be an object, as in { win: 1 }.');
  const { win = 1, loss = -1, turn = 0, coin = 0.1, ...others } = given;
  refuseOthers('reward', others, 'win, loss, turn and coin');
  const rewards = { win, loss, turn, coin };
  for (const [name, value] of Object.entries(rewards)) {
    if (Number.isFinite(value)) continue;
    throw new RangeError(`rewards.${name} must be a finite number, not ${quoted(String(value))}.`);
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
