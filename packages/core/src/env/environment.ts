// Steps many games together. This file has all that is the same in every game: drawing levels,
// rewards, and ending and replacing games. The engine gives it a `Batch`, which plays the moves and
// writes what the players see.

import { Random } from '../random.ts';
import { isBelow } from '../state/checks.ts';
import { PLAYING, WON, type Batch, type EnvEngine } from './engine.ts';
import {
  checkIndices,
  checkSeed,
  readOptions,
  readResetOptions,
  type EnvOptions,
  type ResetOptions,
  type Settings,
} from './options.ts';
import { Oracle } from './oracle.ts';

/** Many games, stepped together. The arrays are reused: each call overwrites those that it fills. */
export interface Env<State> {
  readonly count: number;
  /** Games, rows and columns of `observations`. */
  readonly shape: readonly [count: number, height: number, width: number];
  /** Cell codes: game after game, each from its top row down. */
  readonly observations: Uint8Array;
  readonly rewards: Float32Array;
  /** 1 where the last step won or lost a game. */
  readonly terminated: Uint8Array;
  /** 1 where it did neither, and was the last of `maxTurns`. */
  readonly truncated: Uint8Array;
  /** 1 where it won. */
  readonly won: Uint8Array;
  /** Where `terminated` or `truncated` is 1, what the player saw as that game ended. */
  readonly finalObservations: Uint8Array;
  /** After `oracle`: the length of a shortest win, 0 once won, -1 if none is left, and -2 if not known. */
  readonly movesToWin: Int32Array;
  /** After `oracle`: bit `i` is set if `MOVES[i]` begins a shortest win. */
  readonly bestActions: Uint8Array;

  /**
   * Plays one turn of every game. Each action is an index into `MOVES`.
   * With `next-step`, a game that has ended is replaced instead, and its action is ignored.
   */
  step(actions: ArrayLike<number>): void;
  /** Starts every game anew. With a seed, the levels are drawn as in a new environment with that seed. */
  reset(seed?: number | string, options?: ResetOptions): void;
  /** Fills `movesToWin` and `bestActions` for the games as they stand. */
  oracle(): void;
  /** A game as an ordinary state. */
  state(game: number): State;
  /** The index in `levels` of the level that a game is on. */
  level(game: number): number;
}

/** `state` forgets the levels that it has loaded once they are this many, plus two for each game. */
const KEPT_LEVELS = 1024;

export class Environment<State> implements Env<State> {
  readonly count: number;
  readonly shape: Env<State>['shape'];
  readonly observations: Uint8Array;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly won: Uint8Array;
  readonly finalObservations: Uint8Array;
  readonly movesToWin: Int32Array;
  readonly bestActions: Uint8Array;

  readonly #engine: EnvEngine<State>;
  readonly #settings: Settings;
  readonly #batch: Batch<State>;
  readonly #oracle: Oracle<State>;
  readonly #observed: DataView;
  readonly #finallyObserved: DataView;
  /** The start states of the levels that `state` has loaded lately. */
  readonly #starts = new Map<number, State>();
  /** How many steps there have been. */
  #steps = 0;
  /** With next-step reset, the games that ended in the last step. */
  #ended: number[] = [];

  // The rest are by game.
  /** Each game draws its own levels, so that no game's actions change another's. */
  #draws: Random[] = [];
  readonly #levels: Int32Array;
  /** What `#steps` was as the game began. */
  readonly #began: Float64Array;
  readonly #actions: Uint8Array;

  constructor(engine: EnvEngine<State>, options: EnvOptions) {
    this.#engine = engine;
    const settings = (this.#settings = readOptions(engine, options));
    const { count, view, rewards, cacheBytes } = settings;
    this.count = count;
    this.shape = [count, view.height, view.width];
    this.observations = new Uint8Array(count * view.height * view.width);
    this.finalObservations = new Uint8Array(this.observations.length);
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.won = new Uint8Array(count);
    this.movesToWin = new Int32Array(count);
    this.bestActions = new Uint8Array(count);
    this.#observed = new DataView(this.observations.buffer);
    this.#finallyObserved = new DataView(this.finalObservations.buffer);
    this.#levels = new Int32Array(count);
    this.#began = new Float64Array(count);
    this.#actions = new Uint8Array(count);

    const spareBytes = cacheBytes / 4;
    this.#oracle = new Oracle(
      engine,
      { startOf: (level) => this.#startOf(level), state: (game) => this.state(game) },
      cacheBytes - spareBytes,
      settings.maxStates,
    );
    this.#batch = engine.createBatch({
      ...settings,
      spareBytes,
      load: (level) => this.#load(level),
      onCoins: (game, coins) => (this.rewards[game] = rewards.turn + coins * rewards.coin),
    });
    this.reset(settings.seed);
  }

  reset(seed?: number | string, options: ResetOptions = {}): void {
    if (seed !== undefined) checkSeed(seed);
    const { levels } = readResetOptions(options, this.#settings);
    if (seed !== undefined)
      this.#draws = Array.from(this.#levels, (_, game) => drawsFor(seed, game));
    this.#clear(0);
    this.#ended = [];
    for (let game = 0; game < this.count; game++)
      this.#start(game, levels?.[game] ?? this.#draw(game));
    this.#batch.observe(0, this.count, this.#observed);
  }

  step(actions: ArrayLike<number>): void {
    const { count } = this;
    checkIndices(actions, count, 'action', 'MOVES', this.#engine.moves.length);
    this.#actions.set(actions);
    this.#clear(this.#settings.rewards.turn);

    // A batch plays all its games, and none may be over. So a game that is due to be replaced starts
    // its new level, plays a turn with the rest, and starts that level again to throw the turn away.
    const replaced = this.#ended.splice(0);
    for (const game of replaced) this.#start(game, this.#draw(game));
    const endings = this.#batch.play(this.#actions);
    this.#steps++;
    for (const game of replaced) {
      this.#start(game, this.#levels[game]!);
      this.rewards[game] = 0;
    }

    for (const { game, outcome } of endings) {
      if (this.#turnsOf(game) > 0) this.#finish(game, outcome);
    }
    this.#truncate();
    this.#batch.observe(0, count, this.#observed);
  }

  oracle(): void {
    this.#levels.forEach((level, game) => {
      const turns = this.#turnsOf(game);
      const answer = this.#oracle.ask(game, level, this.#steps, turns, this.#actions[game]!);
      this.movesToWin[game] = answer.movesToWin;
      this.bestActions[game] = answer.bestActions;
    });
  }

  state(game: number): State {
    const start = this.#startOf(this.level(game));
    const turns = this.#turnsOf(game);
    return turns === 0 ? start : this.#batch.state(game, start, turns, this.#actions[game]!);
  }

  level(game: number): number {
    if (isBelow(game, this.count)) return this.#levels[game]!;
    throw new RangeError(`There is no game ${game}; they run from 0 to ${this.count - 1}.`);
  }

  #clear(reward: number): void {
    this.rewards.fill(reward);
    this.terminated.fill(0);
    this.truncated.fill(0);
    this.won.fill(0);
  }

  #draw(game: number): number {
    return this.#draws[game]!.between(0, this.#settings.levels.length - 1);
  }

  #start(game: number, level: number): void {
    this.#levels[game] = level;
    this.#began[game] = this.#steps;
    this.#batch.start(game, level);
  }

  #turnsOf(game: number): number {
    return this.#steps - this.#began[game]!;
  }

  /** Ends the games that are out of turns, unless their last turn won or lost them. */
  #truncate(): void {
    const began = this.#began;
    const due = this.#steps - this.#settings.maxTurns;
    for (let game = began.indexOf(due); game >= 0; game = began.indexOf(due, game + 1)) {
      if (!this.terminated[game]) this.#finish(game, PLAYING);
    }
  }

  #finish(game: number, outcome: number): void {
    const { rewards, autoreset } = this.#settings;
    if (outcome === PLAYING) this.truncated[game] = 1;
    else {
      this.terminated[game] = 1;
      this.won[game] = Number(outcome === WON);
      this.rewards[game]! += outcome === WON ? rewards.win : rewards.loss;
    }
    this.#batch.observe(game, game + 1, this.#finallyObserved);
    if (autoreset === 'same-step') this.#start(game, this.#draw(game));
    else this.#ended.push(game);
  }

  #load(level: number): State {
    return this.#engine.load(...this.#settings.levels[level]!);
  }

  #startOf(level: number): State {
    const starts = this.#starts;
    if (!starts.has(level)) {
      if (starts.size >= KEPT_LEVELS + 2 * this.count) starts.clear();
      starts.set(level, this.#load(level));
    }
    return starts.get(level)!;
  }
}

/** As in Gymnasium, game `i` of the integer seed `s` draws what a single game with seed `s + i` does. */
function drawsFor(seed: number | string, game: number): Random {
  const text = String(seed);
  return new Random(/^-?\d+$/.test(text) ? String(BigInt(text) + BigInt(game)) : `${text} ${game}`);
}
