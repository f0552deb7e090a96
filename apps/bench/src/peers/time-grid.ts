const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};
const OFFSETS = Object.values(STEPS);

/** The usual way to make A* prefer, among equals, the node nearest the exit. Paths stay shortest. */
const TIE_BREAK = 1 + 1e-6;

export class OutOfTime extends Error {}

/** 32 cells to a number. A plain array is quicker to make than a typed one. */
type CellSet = readonly number[];

function has(set: CellSet, cell: number): boolean {
  return (set[cell >> 5]! & (1 << cell)) !== 0;
}

interface Guard {
  row: number;
  col: number;
  readonly range: number;
  readonly moves: string;
}

/** A level, read before the clock starts. */
export interface Prison {
  readonly rows: readonly string[];
  readonly guards: readonly Guard[];
}

export function readPrison(map: string, guards: string): Prison {
  return {
    rows: map.split('\n'),
    guards: guards.split('\n').map((line) => {
      const [row, col, range, moves = ''] = line.split(' ');
      return { row: Number(row), col: Number(col), range: Number(range), moves };
    }),
  };
}

/**
 * A prison as a graph for general path-finders: a node is `tick * cells + cell`. It shares no code
 * with the engine, so it checks our answers too. As in the engine, only the ticks that a search
 * reaches are worked out, and time runs in a circle once the guards repeat themselves.
 */
export class TimeGrid {
  readonly start: number;
  /** One node stands for the exit at every tick. */
  readonly exit: number;
  readonly #width: number;
  readonly #height: number;
  readonly #cells: number;
  readonly #tiles: string;
  readonly #guards: Guard[];
  /** By cell, whether a guard stands there at the latest tick. */
  readonly #taken: Uint8Array;
  /** The danger table: by tick, a bit for each cell that is hit. */
  readonly #hit: CellSet[] = [];
  readonly #tickAfter: number[] = [];
  readonly #roundStarts = new Map<string, number>();
  readonly #distances: Int32Array | undefined;
  #deadline = Infinity;
  #visits = 0;

  /**
   * A `guided` grid has our solver's estimate: the walk round walls and round the ranges of guards
   * that have no moves. Others estimate as the libraries do.
   */
  constructor({ rows, guards }: Prison, guided: boolean) {
    this.#height = rows.length;
    this.#width = rows[0]!.length;
    this.#tiles = rows.join('');
    this.#cells = this.#tiles.length;
    this.start = this.#tiles.indexOf('P');
    this.exit = this.#tiles.indexOf('E');
    this.#guards = guards.map(({ row, col, range, moves }) => ({ row, col, range, moves }));
    this.#taken = new Uint8Array(this.#cells);
    for (const { row, col } of guards) this.#taken[row * this.#width + col] = 1;
    this.#recordTick();
    if (guided) this.#distances = this.#measureDistances();
  }

  /** Makes a search throw after so many milliseconds from now. */
  within(patience: number): this {
    this.#deadline = performance.now() + patience;
    return this;
  }

  /** Fills the danger table for so many moves, before any search asks. */
  workOut(moves: number): this {
    for (let tick = 0; tick < Math.min(moves, this.#hit.length); tick++) this.#moveGuards(tick);
    return this;
  }

  row(node: number): number {
    return Math.floor((node % this.#cells) / this.#width);
  }

  col(node: number): number {
    return node % this.#width;
  }

  distanceToExit(node: number): number {
    if (this.#distances) return TIE_BREAK * this.#distances[node % this.#cells]!;
    const rows = Math.abs(this.row(node) - this.row(this.exit));
    return TIE_BREAK * (rows + Math.abs(this.col(node) - this.col(this.exit)));
  }

  neighbours(node: number): number[] {
    if (++this.#visits % 256 === 0 && performance.now() > this.#deadline) throw new OutOfTime();
    const tick = Math.floor(node / this.#cells);
    if (tick === this.#tickAfter.length) this.#moveGuards(tick);
    const next = this.#tickAfter[tick]!;
    const [row, col] = [this.row(node), this.col(node)];
    const found: number[] = [];
    for (const offset of OFFSETS) {
      let cell = this.#openCell(row + offset[0], col + offset[1]);
      if (cell < 0) cell = node % this.#cells;
      if (has(this.#hit[tick]!, cell) || has(this.#hit[next]!, cell)) continue;
      const neighbour = cell === this.exit ? cell : next * this.#cells + cell;
      if (!found.includes(neighbour)) found.push(neighbour);
    }
    return found;
  }

  #measureDistances(): Int32Array {
    const distances = new Int32Array(this.#cells).fill(-1);
    const watched = this.#hitBy(this.#guards.filter(({ moves }) => moves === ''));
    distances[this.exit] = 0;
    const queue = [this.exit];
    for (const cell of queue) {
      for (const offset of OFFSETS) {
        const next = this.#openCell(this.row(cell) + offset[0], this.col(cell) + offset[1]);
        if (next < 0 || distances[next]! >= 0 || has(watched, next)) continue;
        distances[next] = distances[cell]! + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  #openCell(row: number, col: number): number {
    const cell = row * this.#width + col;
    return row < 0 ||
      row >= this.#height ||
      col < 0 ||
      col >= this.#width ||
      this.#tiles[cell] === '#'
      ? -1
      : cell;
  }

  #moveGuards(tick: number): void {
    const taken = this.#taken;
    for (const guard of this.#guards) {
      if (guard.moves === '') continue;
      const offset = STEPS[guard.moves[tick % guard.moves.length]!]!;
      const cell = this.#openCell(guard.row + offset[0], guard.col + offset[1]);
      if (cell < 0 || cell === this.exit || taken[cell]) continue;
      taken[guard.row * this.#width + guard.col] = 0;
      taken[cell] = 1;
      guard.row += offset[0];
      guard.col += offset[1];
    }
    this.#tickAfter.push(this.#recordTick());
  }

  /** Gives the tick at which the guards now stand: a new one, or an earlier one that was the same. */
  #recordTick(): number {
    const tick = this.#hit.length;
    if (this.#guards.every(({ moves }) => tick % (moves.length || 1) === 0)) {
      const key = this.#guards.map(({ row, col }) => row * this.#width + col).join();
      if (this.#roundStarts.has(key)) return this.#roundStarts.get(key)!;
      this.#roundStarts.set(key, tick);
    }
    return this.#hit.push(this.#hitBy(this.#guards)) - 1;
  }

  #hitBy(guards: readonly Guard[]): CellSet {
    const hit = new Array<number>(Math.ceil(this.#cells / 32)).fill(0);
    for (const { row, col, range } of guards) {
      for (let y = Math.max(0, row - range); y <= Math.min(this.#height - 1, row + range); y++) {
        const reach = range - Math.abs(y - row);
        const last = y * this.#width + Math.min(this.#width - 1, col + reach);
        for (let cell = y * this.#width + Math.max(0, col - reach); cell <= last; cell++)
          hit[cell >> 5]! |= 1 << cell;
      }
    }
    return hit;
  }
}
