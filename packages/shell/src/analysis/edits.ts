// The small changes that Suggest tries.

import {
  plural,
  type Canvas,
  type Actor,
  type Cast,
  type Direction,
  type Editor,
  type Files,
  type Game,
  type Piece,
  type Point,
  type Role,
} from '@tileturn/core';
import { beside, cellKey } from '../cells.ts';

export interface Edit {
  /** Edits of one kind look alike, so Suggest prefers to offer one of each. */
  readonly kind: string;
  readonly text: string;
  readonly cells: readonly Point[];
  /** Throws an `InputError` if the editor refuses. */
  apply(): Files;
}

const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];
/** A larger group of walls is the level's frame or ground, and no clutter. */
const LARGEST_CLUMP = 12;
const THICKEST_BARRIER = 8;
/** How far a small change moves the start or the goal, and a guard along its patrol. */
const FARTHEST_MOVE = 3;
const LONGEST_HEAD_START = 12;
const PACES: readonly (readonly [way: string, there: Direction, back: Direction])[] = [
  ['left and right', 'left', 'right'],
  ['up and down', 'up', 'down'],
];

export class Edits {
  readonly #game: Game;
  readonly #canvas: Canvas;
  readonly #editor: Editor;
  /** The uppermost piece of each cell, by row. */
  readonly #pieces: Piece[][];

  constructor(game: Game, editor: Editor, files: Files) {
    this.#game = game;
    this.#editor = editor;
    const canvas = (this.#canvas = this.#canvasOf(files));
    const { cells, sprites } = canvas.scene(0).look({ x: 0, y: 0, ...canvas.used });
    this.#pieces = cells.map((row) => row.map(({ piece }) => piece));
    for (const { x, y, piece } of sprites) this.#pieces[y]![x] = piece;
  }

  /** Changes to one cell on or beside `path`, to one enemy, and to where the level starts or ends. */
  *around(path: readonly Point[]): Generator<Edit> {
    const near = new Map(
      path.flatMap((at) => [at, ...neighbours(at)]).map((at) => [cellKey(at), at]),
    );
    const { cast } = this.#canvas;
    for (const at of near.values()) {
      const role = this.#roleAt(at);
      if (role === 'solid' || role === 'prize') yield this.erase([at]);
      if (role !== 'open') continue;
      yield this.add('solid', [at]);
      yield* cast ? this.#newActors(cast, at) : [this.add('enemy', [at])];
    }
    for (const [y, row] of this.#pieces.entries()) {
      for (const [x, { role }] of row.entries()) {
        if (role === 'enemy') yield this.erase([{ x, y }]);
        if (role === 'player' || role === 'goal') yield* this.#nudges({ x, y });
      }
    }
    if (cast) for (const index of cast.actors.keys()) yield* actorEdits(cast, index);
  }

  /** Puts a goal on each open cell of `points` in turn: the one at `from`, or else a new one. */
  *goals(points: readonly Point[], from?: Point): Generator<Edit> {
    for (const at of points) {
      if (this.#roleAt(at) !== 'open') continue;
      yield from ? this.#move(from, at, `to ${this.#game.cellName(at)}`) : this.add('goal', [at]);
    }
  }

  add(role: Role, cells: readonly Point[]): Edit {
    const brush = this.#editor.brushes.find((piece) => piece.role === role)!;
    return {
      kind: `add ${brush.name}`,
      text: `Add ${this.#describe('a', brush, cells)}`,
      cells,
      apply: () => this.#canvas.paint(brush, cells),
    };
  }

  /** Removes pieces of one sort. */
  erase(cells: readonly Point[]): Edit {
    const piece = this.#pieceAt(cells[0]!)!;
    return {
      kind: `remove ${piece.name}`,
      text: `Remove ${this.#describe('the', piece, cells)}`,
      cells,
      apply: () => this.#canvas.paint(this.#editor.brushes[0]!, cells),
    };
  }

  /** The short straight runs of wall that lie between a cell of `reach` and one outside it. */
  *barriers(reach: readonly Point[]): Generator<Point[]> {
    const reached = new Set(reach.map(cellKey));
    for (const from of reach) {
      for (const direction of DIRECTIONS) {
        const run: Point[] = [];
        let at = beside(from, direction);
        for (
          ;
          this.#roleAt(at) === 'solid' && run.length <= THICKEST_BARRIER;
          at = beside(at, direction)
        ) {
          run.push(at);
        }
        const isThrough = run.length > 0 && run.length <= THICKEST_BARRIER && this.#pieceAt(at);
        if (isThrough && !reached.has(cellKey(at))) yield run;
      }
    }
  }

  /** The runs of open cells in the bottom row. */
  pits(): Point[][] {
    const y = this.#pieces.length - 1;
    const pits: Point[][] = [];
    for (const [x, { role }] of this.#pieces[y]!.entries()) {
      if (role !== 'open') continue;
      if (this.#roleAt({ x: x - 1, y }) !== 'open') pits.push([]);
      pits.at(-1)!.push({ x, y });
    }
    return pits;
  }

  /** The small groups of walls that touch no other. */
  *clumps(): Generator<Point[]> {
    const { width, height } = this.#canvas.used;
    const seen = new Uint8Array(width * height);
    const isNew = (at: Point): boolean => {
      if (this.#roleAt(at) !== 'solid' || seen[at.y * width + at.x]) return false;
      seen[at.y * width + at.x] = 1;
      return true;
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isNew({ x, y })) continue;
        const clump = [{ x, y }];
        for (const at of clump) clump.push(...neighbours(at).filter(isNew));
        if (clump.length <= LARGEST_CLUMP) yield clump;
      }
    }
  }

  #move(from: Point, to: Point, where: string): Edit {
    const piece = this.#pieceAt(from)!;
    const name = piece.role === 'player' ? 'start' : piece.name;
    return {
      kind: `move ${name}`,
      text: `Move the ${name} ${where}`,
      cells: [from, to],
      apply: () => this.#canvasOf(this.erase([from]).apply()).paint(piece, [to]),
    };
  }

  #newActors(cast: Cast, at: Point): Edit[] {
    return PACES.map(([way, there, back]) => ({
      kind: `add ${cast.piece.name}`,
      text: `Add a ${cast.piece.name} at ${this.#game.cellName(at)} that paces ${way}`,
      cells: [at],
      apply: () =>
        this.#canvasOf(cast.add(at)).cast!.change(cast.actors.length, {
          moves: cast.steps[there].repeat(2) + cast.steps[back].repeat(2),
        }),
    }));
  }

  /** Moves the start or a goal a few cells along its row or column. */
  *#nudges(from: Point): Generator<Edit> {
    for (const direction of DIRECTIONS) {
      for (let far = 1, to = from; far <= FARTHEST_MOVE; far++) {
        to = beside(to, direction);
        if (this.#roleAt(to) !== 'open') continue;
        yield this.#move(from, to, `${plural(far, 'cell')} ${direction}`);
      }
    }
  }

  #describe(article: string, { name }: Piece, cells: readonly Point[]): string {
    const what =
      cells.length === 1 ? `${article} ${name}` : `${plural(cells.length, name)}, the first`;
    return `${what} at ${this.#game.cellName(cells[0]!)}`;
  }

  #canvasOf(files: Files): Canvas {
    return this.#editor.parse(files).canvas!;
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
  const edit = (kind: string, text: string, change: Partial<Actor>): Edit => ({
    kind,
    text,
    cells: [{ x, y }, ...(change.x === undefined ? [] : [{ x: change.x, y: change.y! }])],
    apply: () => cast.change(index, change),
  });
  for (const to of range > 1 ? [range + 1, range - 1] : [range + 1]) {
    yield edit('range', `Give ${who} a range of ${to}`, { range: to });
  }
  for (const direction of DIRECTIONS) {
    yield edit('move', `Move ${who} one cell ${direction}`, beside({ x, y }, direction));
  }
  for (let turns = 1; turns < moves.length && turns <= LONGEST_HEAD_START; turns++) {
    yield edit('timing', `Give ${who} a head start of ${plural(turns, 'step')}`, {
      ...cast.placesAt(turns)[index],
      moves: moves.slice(turns) + moves.slice(0, turns),
    });
  }
}

function neighbours(at: Point): Point[] {
  return DIRECTIONS.map((direction) => beside(at, direction));
}
