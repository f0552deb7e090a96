// The small changes that Suggest tries.

import {
  plural,
  type Canvas,
  type Cast,
  type Direction,
  type Files,
  type Piece,
  type Point,
  type Role,
} from '@tileturn/core';
import { placeOf } from './names.ts';
import { keyOf } from './route.ts';

export interface Edit {
  /** Edits of one kind look alike, so Suggest prefers to offer one of each. */
  readonly kind: string;
  readonly text: string;
  readonly cells: readonly Point[];
  /** Throws an `InputError` if the editor refuses. */
  apply(): Files;
}

const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
const DIRECTIONS = Object.keys(STEPS) as Direction[];
/** A larger group of walls is the level's frame or ground, and no clutter. */
const LARGEST_CLUMP = 12;

export class Edits {
  readonly #canvas: Canvas;
  readonly #brushes: readonly Piece[];
  /** The uppermost piece of each cell, by row. */
  readonly #pieces: Piece[][];

  constructor(canvas: Canvas, brushes: readonly Piece[]) {
    this.#canvas = canvas;
    this.#brushes = brushes;
    const { cells, sprites } = canvas.scene(0).look({ x: 0, y: 0, ...canvas.used });
    this.#pieces = cells.map((row) => row.map(({ piece }) => piece));
    for (const { x, y, piece } of sprites) this.#pieces[y]![x] = piece;
  }

  /** Changes to one cell on or beside `path`, and to one moving enemy. */
  *around(path: readonly Point[]): Generator<Edit> {
    const near = new Map(path.flatMap((at) => [at, ...beside(at)]).map((at) => [keyOf(at), at]));
    const { cast } = this.#canvas;
    for (const at of near.values()) {
      const role = this.#roleAt(at);
      if (role === 'solid' || role === 'enemy' || role === 'prize') yield this.erase([at]);
      if (role !== 'open') continue;
      yield this.#add('solid', at);
      yield this.#add('enemy', at);
    }
    if (cast) for (const index of cast.actors.keys()) yield* actorEdits(cast, index);
  }

  /** A goal on each open cell of `points`. */
  goals(points: readonly Point[]): Edit[] {
    return points.filter((at) => this.#roleAt(at) === 'open').map((at) => this.#add('goal', at));
  }

  /** Removes pieces of one sort. */
  erase(cells: readonly Point[]): Edit {
    const { name } = this.#pieceAt(cells[0]!)!;
    const what = cells.length === 1 ? `the ${name} at` : `${plural(cells.length, name)} from`;
    return {
      kind: `remove ${name}`,
      text: `Remove ${what} ${placeOf(cells[0]!)}${cells.length === 1 ? '' : ' on'}`,
      cells,
      apply: () => this.#canvas.paint(this.#brushes[0]!, cells),
    };
  }

  /** The small groups of walls that touch no other. */
  *clumps(): Generator<Point[]> {
    const { width, height } = this.#canvas.used;
    const seen = new Uint8Array(width * height);
    const isNew = (at: Point): boolean =>
      this.#roleAt(at) === 'solid' && !seen[at.y * width + at.x] && !!++seen[at.y * width + at.x]!;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isNew({ x, y })) continue;
        const clump = [{ x, y }];
        for (const at of clump) clump.push(...beside(at).filter(isNew));
        if (clump.length <= LARGEST_CLUMP) yield clump;
      }
    }
  }

  #add(role: Role, at: Point): Edit {
    const brush = this.#brushes.find((piece) => piece.role === role)!;
    const { cast } = this.#canvas;
    return {
      kind: `add ${brush.name}`,
      text: `Add a ${brush.name} at ${placeOf(at)}`,
      cells: [at],
      apply: () => (brush.id === cast?.piece.id ? cast.add(at) : this.#canvas.paint(brush, [at])),
    };
  }

  #pieceAt({ x, y }: Point): Piece | undefined {
    return this.#pieces[y]?.[x];
  }

  #roleAt(at: Point): Role | undefined {
    return this.#pieceAt(at)?.role;
  }
}

function* actorEdits(cast: Cast, index: number): Generator<Edit> {
  const { x, y, range, moves } = cast.actors[index]!;
  const who = `${cast.piece.name} ${index + 1}`;
  const edit = (kind: string, text: string, change: Parameters<Cast['change']>[1]): Edit => ({
    kind,
    text,
    cells: [{ x, y }, ...(kind === 'move' ? [{ x: change.x!, y: change.y! }] : [])],
    apply: () => cast.change(index, change),
  });
  for (const to of range > 1 ? [range + 1, range - 1] : [range + 1]) {
    yield edit('range', `Give ${who} a range of ${to}`, { range: to });
  }
  for (const direction of DIRECTIONS) {
    yield edit('move', `Move ${who} one cell ${direction}`, moved({ x, y }, direction));
  }
  const backward = [...moves].reverse().join('');
  if (backward !== moves) yield edit('patrol', `Reverse the patrol of ${who}`, { moves: backward });
}

function moved({ x, y }: Point, direction: Direction): Point {
  return { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
}

function beside(at: Point): Point[] {
  return DIRECTIONS.map((direction) => moved(at, direction));
}
