import { Random } from '../random.ts';
import { isBelow } from '../state/checks.ts';
import { Actions } from './actions.ts';
import { readOptions, type EnvOptions, type Settings } from './options.ts';
import { NO_SPOT, WON, type EnvRules, type World } from './world.ts';

/** Many games, stepped together. The arrays are reused: each `step` and `reset` overwrites them. */
export interface Env<State> {
  readonly count: number;
  /** Games, rows and columns of `observations`. */
  readonly shape: readonly [count: number, height: number, width: number];
  /** Cell codes: game after game, each from its top row down. */
  readonly observations: Uint8Array;
  readonly rewards: Float32Array;
  /** 1 where the last step won or lost a game. A new game has already taken its place. */
  readonly terminated: Uint8Array;
  /** 1 where it did neither, and was the last of `maxTurns`. A new game has taken its place too. */
  readonly truncated: Uint8Array;
  /** 1 where it won. */
  readonly won: Uint8Array;
  /** Where `truncated` is 1, what the game that was cut short would have shown next. */
  readonly finalObservations: Uint8Array;

  /** Plays one turn of every game. Each action is an index into `MOVES`. */
  step(actions: ArrayLike<number>): void;
  /** Starts every game anew. With a seed, the levels are drawn as in a new environment with that seed. */
  reset(seed?: number | string): void;
  /** A game as an ordinary state. */
  state(game: number): State;
  /** The index in `levels` of the level that a game is on. */
  level(game: number): number;
}

export class Environment<State> implements Env<State> {
  readonly count: number;
  readonly shape: Env<State>['shape'];
  readonly observations: Uint8Array;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly won: Uint8Array;
  readonly finalObservations: Uint8Array;

  readonly #rules: EnvRules<State>;
  readonly #settings: Settings<State>;
  readonly #world: World<State>;
  /** Each level's first spot, once it is known. */
  readonly #firsts: Int32Array;
  #random!: Random;
  /** Counts steps, and wraps as `#deadlines` do. */
  #clock = 0;

  // For each game: its level, the step that will truncate it, its spot, and the turn that led there.
  readonly #levels: Int32Array;
  readonly #deadlines: Int32Array;
  #spots: Int32Array;
  #before: Int32Array;
  readonly #actions: Actions;

  constructor(rules: EnvRules<State>, options: EnvOptions) {
    this.#rules = rules;
    this.#settings = readOptions(rules, options);
    this.#world = new rules.World(this.#settings);
    const { starts, count, width, height, seed } = this.#settings;
    this.count = count;
    this.shape = [count, height, width];
    this.observations = new Uint8Array(count * height * width);
    this.finalObservations = new Uint8Array(count * height * width);
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.won = new Uint8Array(count);
    this.#firsts = new Int32Array(starts.length);
    this.#levels = new Int32Array(count);
    this.#deadlines = new Int32Array(count);
    this.#spots = new Int32Array(count);
    this.#before = new Int32Array(count);
    this.#actions = new Actions(count, rules.moves.length);
    this.reset(seed);
  }

  reset(seed?: number | string): void {
    if (seed !== undefined) this.#random = new Random(String(seed));
    this.#prepare();
    this.rewards.fill(0);
    for (let game = 0; game < this.count; game++) this.#start(game);
    this.#world.observe(this.#spots, 0, this.count, this.observations);
  }

  step(actions: ArrayLike<number>): void {
    this.#actions.take(actions);
    this.#prepare();
    const before = this.#spots;
    const spots = this.#before;
    this.#before = before;
    this.#spots = spots;
    this.#world.play(before, this.#actions.taken, spots, this.rewards);
    this.#clock = (this.#clock + 1) | 0;
    for (let game = this.#nextEnded(0); game < this.count; game = this.#nextEnded(game + 1))
      this.#finish(game);
    this.#world.observe(spots, 0, this.count, this.observations);
  }

  /** A spot does not know its last event, so the last turn is played again. */
  state(game: number): State {
    const before = this.#before[this.#checkGame(game)]!;
    if (before === NO_SPOT) return this.#settings.starts[this.#levels[game]!]!;
    return this.#rules.step(
      this.#world.stateAt(before),
      this.#rules.moves[this.#actions.taken[game]!]!,
    );
  }

  level(game: number): number {
    return this.#levels[this.#checkGame(game)]!;
  }

  /** Clears the flags and, if the world is full, all its spots but those of the games in hand. */
  #prepare(): void {
    this.terminated.fill(0);
    this.truncated.fill(0);
    this.won.fill(0);
    const world = this.#world;
    if (!world.isFull) return;
    const states = Array.from(this.#spots, (spot) => world.stateAt(spot));
    world.clear();
    this.#firsts.fill(NO_SPOT);
    this.#spots.set(states.map((state, game) => world.spotOf(this.#levels[game]!, state)));
  }

  /** A loop that calls nothing, which makes it twice as quick. */
  #nextEnded(game: number): number {
    const spots = this.#spots;
    const deadlines = this.#deadlines;
    const clock = this.#clock;
    while (game < spots.length && spots[game]! > 0 && deadlines[game] !== clock) game++;
    return game;
  }

  #finish(game: number): void {
    const { rewards, maxTurns } = this.#settings;
    const spot = this.#spots[game]!;
    if (spot < 0) {
      this.terminated[game] = 1;
      this.won[game] = Number(spot === WON);
      this.rewards[game]! += spot === WON ? rewards.win : rewards.loss;
    } else {
      // With no limit, a deadline comes up only as the clock wraps.
      if (maxTurns === Infinity) return;
      this.truncated[game] = 1;
      this.#world.observe(this.#spots, game, game + 1, this.finalObservations);
    }
    this.#start(game);
  }

  #start(game: number): void {
    const { starts, maxTurns } = this.#settings;
    const level = this.#random.between(0, starts.length - 1);
    this.#levels[game] = level;
    this.#deadlines[game] = this.#clock + maxTurns;
    this.#spots[game] = this.#firsts[level] ||= this.#world.spotOf(level, starts[level]!);
    this.#before[game] = NO_SPOT;
  }

  #checkGame(game: number): number {
    if (isBelow(game, this.count)) return game;
    throw new RangeError(`There is no game ${game}; they run from 0 to ${this.count - 1}.`);
  }
}
