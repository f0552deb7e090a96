import { Random } from '../random.ts';
import { isBelow } from '../state/checks.ts';
import { grouped, quoted } from '../words.ts';
import { OUTCOMES, type EnvRules, type Games } from './games.ts';
import { readOptions, type EnvOptions, type Settings } from './options.ts';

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

  readonly #settings: Settings<State>;
  readonly #moveCount: number;
  readonly #games: Games<State>;
  #random!: Random;

  // For each game: its level and turns so far, and the action, outcome and coins of this turn.
  readonly #levels: Int32Array;
  readonly #turns: Int32Array;
  readonly #actions: Uint8Array;
  readonly #outcomes: Uint8Array;
  readonly #coins: Int32Array;

  constructor(rules: EnvRules<State>, options: EnvOptions) {
    this.#settings = readOptions(rules, options);
    const { count, width, height, seed } = this.#settings;
    this.#moveCount = rules.moves.length;
    this.#games = new rules.Games(this.#settings);
    this.count = count;
    this.shape = [count, height, width];
    this.observations = new Uint8Array(count * height * width);
    this.finalObservations = new Uint8Array(count * height * width);
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.won = new Uint8Array(count);
    this.#levels = new Int32Array(count);
    this.#turns = new Int32Array(count);
    this.#actions = new Uint8Array(count);
    this.#outcomes = new Uint8Array(count);
    this.#coins = new Int32Array(count);
    this.reset(seed);
  }

  reset(seed?: number | string): void {
    if (seed !== undefined) this.#random = new Random(String(seed));
    this.#beginRound();
    this.rewards.fill(0);
    for (let game = 0; game < this.count; game++) this.#start(game);
    this.#games.observe(0, this.count, this.observations);
  }

  step(actions: ArrayLike<number>): void {
    this.#takeActions(actions);
    this.#beginRound();
    this.#games.play(this.#actions, this.#outcomes, this.#coins);
    this.#settle();
    this.#games.observe(0, this.count, this.observations);
  }

  state(game: number): State {
    return this.#games.state(this.#checkGame(game));
  }

  level(game: number): number {
    return this.#levels[this.#checkGame(game)]!;
  }

  /** Checks them all before any is played, so that a refused step moves no game. */
  #takeActions(actions: ArrayLike<number>): void {
    const { count } = this;
    const taken = this.#actions;
    const moveCount = this.#moveCount;
    if (actions?.length !== count) {
      throw new RangeError(`Expected one action for each game, ${grouped(count)} in all.`);
    }
    for (let game = 0; game < count; game++) {
      const action = actions[game]!;
      if (action !== (action & 0xff) || action >= moveCount) {
        const expected = `an index into MOVES, from 0 to ${moveCount - 1}`;
        throw new RangeError(`actions[${game}] is ${quoted(String(action))}, not ${expected}.`);
      }
      taken[game] = action;
    }
  }

  #beginRound(): void {
    this.#games.makeRoom();
    this.terminated.fill(0);
    this.truncated.fill(0);
    this.won.fill(0);
  }

  /** Rewards the turn just played, and replaces the games that it ended. */
  #settle(): void {
    const { count, rewards } = this;
    const { maxTurns } = this.#settings;
    const { turn, coin } = this.#settings.rewards;
    const { playing } = OUTCOMES;
    const outcomes = this.#outcomes;
    const coins = this.#coins;
    const turns = this.#turns;
    for (let game = 0; game < count; game++) {
      const reward = turn + coin * coins[game]!;
      rewards[game] = reward;
      if (++turns[game]! >= maxTurns || outcomes[game] !== playing) this.#finish(game, reward);
    }
  }

  #finish(game: number, reward: number): void {
    const outcome = this.#outcomes[game];
    if (outcome === OUTCOMES.playing) {
      this.truncated[game] = 1;
      this.#games.observe(game, game + 1, this.finalObservations);
    } else {
      const { win, loss } = this.#settings.rewards;
      this.terminated[game] = 1;
      this.won[game] = Number(outcome === OUTCOMES.won);
      this.rewards[game] = reward + (outcome === OUTCOMES.won ? win : loss);
    }
    this.#start(game);
  }

  #start(game: number): void {
    const level = this.#random.between(0, this.#settings.starts.length - 1);
    this.#levels[game] = level;
    this.#turns[game] = 0;
    this.#games.start(game, level);
  }

  #checkGame(game: number): number {
    if (isBelow(game, this.count)) return game;
    throw new RangeError(`There is no game ${game}; they run from 0 to ${this.count - 1}.`);
  }
}
