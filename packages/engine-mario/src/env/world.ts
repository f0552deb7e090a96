import {
  LOST,
  NO_SPOT,
  observationAt,
  Pictures,
  WON,
  type Background,
  type Setup,
  type World,
} from '@tileturn/core/env';
import { bytesPerItem } from '../item-set.ts';
import { MOVES } from '../rules.ts';
import { pointOf } from '../scene.ts';
import { key, status, step, type State } from '../state.ts';
import { background, draw } from './cells.ts';

/** About what a node costs besides its picture, key and items: its state, edges and map entry. */
const NODE_BYTES = 240;
/** Larger observations are drawn afresh, as few of them would fit. */
const LARGEST_KEPT = 2048;

/**
 * A graph of the states that games have met. Each move goes through `step` once and each state is
 * drawn once, so after that a turn is a look-up and a copy.
 *
 * Nodes count from 1. The spot of node `n` is `n << shift`, and its edge for move `m` is `4n + m`.
 */
export class MarioWorld implements World<State> {
  readonly #setup: Setup<State>;
  readonly #backgrounds: readonly Background[];
  readonly #pictures: Pictures | undefined;
  readonly #shift: number;
  #spent = 0;
  /** For each level, its spots by key. */
  #byKey: Map<string, number>[] = [];

  // For each node: one of the states with its key, and its level.
  #states = new Array<State>(1);
  readonly #levels: Int32Array;

  // For each edge: the spot that it leads to, once that is known, and its reward.
  readonly #targets: Int32Array;
  readonly #rewards: Float32Array;

  constructor(setup: Setup<State>) {
    const { starts, count, width, height, cacheBytes } = setup;
    const keeps = width * height <= LARGEST_KEPT;
    this.#setup = setup;
    this.#backgrounds = starts.map(background);
    this.#shift = keeps ? Math.ceil(Math.log2(width * height)) : 0;
    const nodes = 1 + Math.ceil(cacheBytes / (NODE_BYTES + (1 << this.#shift))) + 3 * count;
    this.#pictures = keeps ? new Pictures(nodes << this.#shift, setup, width) : undefined;
    this.#levels = new Int32Array(nodes);
    this.#targets = new Int32Array(4 * nodes);
    this.#rewards = new Float32Array(4 * nodes);
  }

  get isFull(): boolean {
    return this.#spent >= this.#setup.cacheBytes;
  }

  clear(): void {
    this.#targets.fill(NO_SPOT, 0, 4 * this.#states.length);
    this.#states = new Array<State>(1);
    this.#byKey = [];
    this.#spent = 0;
  }

  spotOf(level: number, state: State): number {
    const spots = (this.#byKey[level] ??= new Map());
    const name = key(state);
    let spot = spots.get(name);
    if (spot !== undefined) return spot;
    const node = this.#states.push(state) - 1;
    spots.set(name, (spot = node << this.#shift));
    this.#levels[node] = level;
    this.#spent +=
      NODE_BYTES + (1 << this.#shift) + name.length + bytesPerItem(state.level.itemBits);
    if (this.#pictures) this.#draw(spot, this.#pictures.codes, spot);
    return spot;
  }

  stateAt(spot: number): State {
    return this.#states[spot >> this.#shift]!;
  }

  play(before: Int32Array, actions: Uint8Array, after: Int32Array, rewards: Float32Array): void {
    let game = this.#playKnown(0, before, actions, after, rewards);
    while (game < before.length) {
      this.#explore(4 * (before[game]! >> this.#shift) + actions[game]!);
      game = this.#playKnown(game, before, actions, after, rewards);
    }
  }

  observe(spots: Int32Array, first: number, end: number, observations: Uint8Array): void {
    if (this.#pictures) return this.#pictures.copy(spots, first, end, observations);
    const { width, height } = this.#setup;
    for (let game = first; game < end; game++)
      this.#draw(spots[game]!, observations, game * width * height);
  }

  /** Plays from `game` on, up to the first whose edge is unknown. A loop with no call is quicker. */
  #playKnown(
    game: number,
    before: Int32Array,
    actions: Uint8Array,
    after: Int32Array,
    rewards: Float32Array,
  ): number {
    const targets = this.#targets;
    const edgeRewards = this.#rewards;
    const shift = this.#shift;
    for (; game < before.length; game++) {
      const edge = ((before[game]! >> shift) << 2) | actions[game]!;
      const target = targets[edge]!;
      const reward = edgeRewards[edge]!;
      if (target === 0) break;
      after[game] = target;
      rewards[game] = reward;
    }
    return game;
  }

  #explore(edge: number): void {
    const before = this.#states[edge >> 2]!;
    const after = step(before, MOVES[edge & 3]!);
    const { turn, coin } = this.#setup.rewards;
    this.#rewards[edge] = turn + coin * (after.score - before.score);
    const outcome = status(after);
    if (outcome === 'playing') this.#targets[edge] = this.spotOf(this.#levels[edge >> 2]!, after);
    else this.#targets[edge] = outcome === 'won' ? WON : LOST;
  }

  #draw(spot: number, codes: Uint8Array, offset: number): void {
    const state = this.stateAt(spot);
    const observation = observationAt(this.#setup, pointOf(state.level, state), codes, offset);
    draw(observation, this.#backgrounds[this.#levels[spot >> this.#shift]!]!, state);
  }
}
