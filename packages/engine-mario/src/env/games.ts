import {
  observationAt,
  OUTCOMES,
  Pictures,
  type Background,
  type Games,
  type Setup,
} from '@tileturn/core/env';
import { MOVES } from '../rules.ts';
import { pointOf } from '../scene.ts';
import { key, status, step, type State } from '../state.ts';
import { background, draw } from './cells.ts';

/** About what a node costs besides its picture and key: its state, edges and map entry. */
const NODE_BYTES = 240;
/** Larger observations are drawn afresh, as few of them would fit. */
const LARGEST_KEPT = 1024;
/** Nodes count from 1, so that zeroed arrays know of none. */
const NONE = 0;

/**
 * Games walk a graph of the states that any of them has met. Each move goes through `step` once and
 * each state is drawn once, so after that a turn is a look-up and a copy.
 */
export class MarioGames implements Games<State> {
  readonly #setup: Setup<State>;
  readonly #backgrounds: readonly Background[];
  /** The cells kept for each node: its observation, or none. */
  readonly #cells: number;
  readonly #pictures: Pictures;
  #spent = 0;

  // For each node: one of the states with its key, and its level.
  #states = new Array<State>(1);
  readonly #levels: Int32Array;
  /** Move `m` from node `n` is edge `4n + m`, which has a target and then `4 * coins + outcome`. */
  readonly #graph: Int32Array;

  // For each level: its nodes by key, and the first of them.
  #byKey: Map<string, number>[] = [];
  readonly #firsts: Int32Array;

  // For each game: its node, the edge that led there, and where its picture starts.
  readonly #nodes: Int32Array;
  readonly #edges: Int32Array;
  readonly #corners: Int32Array;

  constructor(setup: Setup<State>) {
    const { starts, count, width, height, cacheBytes } = setup;
    this.#setup = setup;
    this.#backgrounds = starts.map(background);
    this.#cells = width * height <= LARGEST_KEPT ? width * height : 0;
    // In a round each game may add its own node, the next, and a start.
    const capacity = 1 + Math.ceil(cacheBytes / (NODE_BYTES + this.#cells)) + 3 * count;
    this.#pictures = new Pictures(capacity * this.#cells, setup, width);
    this.#levels = new Int32Array(capacity);
    this.#graph = new Int32Array(capacity * 8);
    this.#firsts = new Int32Array(starts.length);
    this.#nodes = new Int32Array(count);
    this.#edges = new Int32Array(count);
    this.#corners = new Int32Array(count);
  }

  /** A full graph is emptied of all but the games in hand. */
  makeRoom(): void {
    if (this.#spent < this.#setup.cacheBytes) return;
    const states = this.#states;
    const levels = this.#nodes.map((node) => this.#levels[node]!);
    this.#graph.fill(NONE, 0, states.length * 8);
    this.#firsts.fill(NONE);
    this.#states = new Array<State>(1);
    this.#byKey = [];
    this.#spent = 0;
    this.#nodes.set(this.#nodes.map((node, game) => this.#nodeOf(levels[game]!, states[node]!)));
  }

  start(game: number, level: number): void {
    const node = (this.#firsts[level] ||= this.#nodeOf(level, this.#setup.starts[level]!));
    this.#nodes[game] = node;
    this.#edges[game] = NONE;
    this.#corners[game] = node * this.#cells;
  }

  play(actions: Uint8Array, outcomes: Uint8Array, coins: Int32Array): void {
    const graph = this.#graph;
    const nodes = this.#nodes;
    const edges = this.#edges;
    const corners = this.#corners;
    const cells = this.#cells;
    for (let game = 0; game < nodes.length; game++) {
      const edge = 4 * nodes[game]! + actions[game]!;
      const node = graph[2 * edge]! || this.#explore(edge);
      const result = graph[2 * edge + 1]!;
      nodes[game] = node;
      edges[game] = edge;
      corners[game] = node * cells;
      outcomes[game] = result & 3;
      coins[game] = result >> 2;
    }
  }

  observe(first: number, end: number, observations: Uint8Array): void {
    if (this.#cells > 0) return this.#pictures.copy(this.#corners, first, end, observations);
    const { width, height } = this.#setup;
    for (let game = first; game < end; game++)
      this.#draw(this.#nodes[game]!, observations, game * width * height);
  }

  /** A node's state may have come about by another move, and so have another event. */
  state(game: number): State {
    const edge = this.#edges[game]!;
    if (edge !== NONE) return this.#stateAfter(edge);
    return this.#setup.starts[this.#levels[this.#nodes[game]!]!]!;
  }

  #stateAfter(edge: number): State {
    return step(this.#states[edge >> 2]!, MOVES[edge & 3]!);
  }

  #explore(edge: number): number {
    const source = edge >> 2;
    const after = this.#stateAfter(edge);
    const outcome = status(after);
    const coins = after.score - this.#states[source]!.score;
    // A game that has ended is never observed, so it needs no node.
    const target = outcome === 'playing' ? this.#nodeOf(this.#levels[source]!, after) : source;
    this.#graph[2 * edge + 1] = 4 * coins + OUTCOMES[outcome];
    return (this.#graph[2 * edge] = target);
  }

  #nodeOf(level: number, state: State): number {
    const nodes = (this.#byKey[level] ??= new Map());
    const name = key(state);
    let node = nodes.get(name);
    if (node !== undefined) return node;
    node = this.#states.push(state) - 1;
    nodes.set(name, node);
    this.#levels[node] = level;
    this.#spent += NODE_BYTES + this.#cells + name.length;
    if (this.#cells > 0) this.#draw(node, this.#pictures.codes, node * this.#cells);
    return node;
  }

  #draw(node: number, codes: Uint8Array, offset: number): void {
    const state = this.#states[node]!;
    const observation = observationAt(this.#setup, pointOf(state.level, state), codes, offset);
    draw(observation, this.#backgrounds[this.#levels[node]!]!, state);
  }
}
