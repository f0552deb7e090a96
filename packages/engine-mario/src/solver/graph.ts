import type { Spot, Step } from './steps.ts';

/** What a step needs of one item. */
const ANY = 0;
const THERE = 1;
const GONE = 2;
const TAKES = 3;

/** Compressed sparse rows: the edges from node `n` are those from `first[n]` up to `first[n + 1]`. */
interface Edges {
  readonly first: Int32Array;
  readonly target: Int32Array;
  /** An index into the graph's steps. */
  readonly step: Int32Array;
}

/** Nodes, each with the cost of ending there. Two costs are equal, or differ by more than any path. */
type Ends = ReadonlyMap<number, number>;

/**
 * A game in which only some items are tracked. A node is a spot and which of those are gone; any
 * other item is there or gone as suits each step. Every real run is a path from node 0, so no win
 * costs less than `lowerBound`.
 */
export class Graph {
  readonly size: number;
  readonly steps: readonly Step[];
  readonly edges: Edges;
  /** By node: the least that a win still costs, or `Infinity`. */
  readonly toWin: Float64Array;
  readonly #wins: Ends;
  /** The same edges, reversed. */
  readonly #firstInto: Int32Array;
  readonly #source: Int32Array;

  /** The graph that tracks no item, with a node for each spot. */
  static of(spots: readonly Spot[]): Graph {
    const steps = spots.flatMap((spot) => spot.steps);
    const first = new Int32Array(spots.length + 1);
    const wins = new Map<number, number>();
    spots.forEach((spot, node) => {
      first[node + 1] = first[node]! + spot.steps.length;
      if (spot.isGoal) wins.set(node, 0);
    });
    const target = new Int32Array(steps.map(({ to }) => to));
    return new Graph(steps, { first, target, step: target.map((_, edge) => edge) }, wins);
  }

  private constructor(steps: readonly Step[], edges: Edges, wins: Ends) {
    const { first, target } = edges;
    const size = first.length - 1;
    const into = new Int32Array(size + 1);
    const source = new Int32Array(target.length);
    for (let edge = 0; edge < target.length; edge++) into[target[edge]!]!++;
    for (let node = 0; node < size; node++) into[node + 1]! += into[node]!;
    for (let node = 0; node < size; node++) {
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        source[--into[target[edge]!]!] = node;
      }
    }
    this.size = size;
    this.steps = steps;
    this.edges = edges;
    this.#wins = wins;
    this.#firstInto = into;
    this.#source = source;
    this.toWin = this.costsTo(wins);
  }

  get lowerBound(): number {
    return this.toWin[0]!;
  }

  /** The steps from a node, and the nodes that they lead to. */
  exits(node: number): { step: Step; to: number }[] {
    const { first, target, step } = this.edges;
    const exits = [];
    for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
      exits.push({ step: this.steps[step[edge]!]!, to: target[edge]! });
    }
    return exits;
  }

  /** Those of `exits` that begin a cheapest win. */
  bestExits(node: number): { step: Step; to: number }[] {
    return this.exits(node).filter(({ to }) => this.toWin[to]! + 1 === this.toWin[node]);
  }

  /** By node: the least cost of getting to one of `ends` and stopping there. */
  costsTo(ends: Ends): Float64Array {
    const [into, source] = [this.#firstInto, this.#source];
    const costs = new Float64Array(this.size).fill(Infinity);
    const queue = new Int32Array(this.size);
    for (const cost of [...new Set(ends.values())].sort((one, other) => one - other)) {
      let length = 0;
      for (const [node, own] of ends) if (own === cost) costs[(queue[length++] = node)] = cost;
      for (let head = 0; head < length; head++) {
        const node = queue[head]!;
        const through = costs[node]! + 1;
        for (let edge = into[node]!; edge < into[node + 1]!; edge++) {
          const from = source[edge]!;
          if (costs[from] === Infinity) costs[(queue[length++] = from)] = through;
        }
      }
    }
    return costs;
  }

  /** By index into `steps`: the least that a win through that step costs. */
  costsThrough(): Float64Array {
    const { first, target, step } = this.edges;
    const costs = new Float64Array(this.steps.length).fill(Infinity);
    /** By node: the moves to it, plus one. */
    const depth = new Int32Array(this.size);
    const queue = new Int32Array(this.size);
    depth[0] = 1;
    for (let head = 0, length = 1; head < length; head++) {
      const node = queue[head]!;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        const to = target[edge]!;
        const cost = depth[node]! + this.toWin[to]!;
        if (cost < costs[step[edge]!]!) costs[step[edge]!] = cost;
        if (depth[to] === 0) depth[(queue[length++] = to)] = depth[node]! + 1;
      }
    }
    return costs;
  }

  /**
   * The graph that also tracks `item`, without the nodes whose wins all cost `limit` or more.
   * A win that leaves the item behind costs `penalty` more.
   */
  tracking(item: number, penalty: number, limit: number): Graph {
    const { size, toWin } = this;
    const { first, target, step } = this.edges;
    const needs = new Uint8Array(this.steps.map((each) => needOf(each, item)));
    // Where no later step depends on the item, "there" and "gone" share one node again.
    const toUse = penalty === 0 ? this.costsTo(this.#users(needs)) : undefined;

    // A pair is twice an old node, plus one if the item is gone. The new nodes are the pairs that a
    // breadth-first search meets, in that order.
    const pairs = new Int32Array(2 * size);
    const nodeAfter = new Int32Array(2 * size);
    const newFirst = new Int32Array(2 * size + 1);
    const newTarget = new Int32Array(2 * target.length);
    const newStep = new Int32Array(2 * target.length);
    const wins = new Map<number, number>();
    let nodes = (nodeAfter[0] = 1);
    let edges = 0;
    for (let node = 0, moves = 1, layerEnd = 1; node < nodes; newFirst[++node] = edges) {
      if (node === layerEnd) [moves, layerEnd] = [moves + 1, nodes];
      const old = pairs[node]! >> 1;
      const gone = pairs[node]! & 1;
      if (first[old] === first[old + 1] && this.#wins.has(old)) {
        const cost = toWin[old]! + (gone ? 0 : penalty);
        if (cost < limit) wins.set(node, cost);
      }
      for (let edge = first[old]!; edge < first[old + 1]!; edge++) {
        const to = target[edge]!;
        const need = needs[step[edge]!]!;
        if (moves + toWin[to]! >= limit) continue;
        if (need !== ANY && (need === GONE) !== (gone === 1)) continue;
        const isForgotten = toUse !== undefined && toUse[to] === Infinity;
        const pair = 2 * to + (isForgotten ? 0 : need === TAKES ? 1 : gone);
        if (nodeAfter[pair] === 0) {
          pairs[nodes] = pair;
          nodeAfter[pair] = ++nodes;
        }
        newTarget[edges] = nodeAfter[pair]! - 1;
        newStep[edges++] = step[edge]!;
      }
    }
    return new Graph(
      this.steps,
      {
        first: newFirst.subarray(0, nodes + 1),
        target: newTarget.subarray(0, edges),
        step: newStep.subarray(0, edges),
      },
      wins,
    );
  }

  /** The nodes with a step that depends on an item. */
  #users(needs: Uint8Array): Ends {
    const { first, step } = this.edges;
    const users = new Map<number, number>();
    for (let node = 0; node < this.size; node++) {
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        if (needs[step[edge]!] !== ANY) users.set(node, 0);
      }
    }
    return users;
  }
}

function needOf({ takes, there, gone }: Step, item: number): number {
  return takes === item ? TAKES : there.includes(item) ? THERE : gone.includes(item) ? GONE : ANY;
}
