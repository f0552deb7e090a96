// Mario levels as people draw them: up to 60×20, with up to 40 coins, 15 monsters and 4 checkpoints.
// Most are first drafts, so many cannot be won, or not with every coin.

import type { Point, Random } from '@tileturn/core';
import { load, player, solve, status, step, type State } from '@tileturn/engine-mario';

/** `y` counts from the bottom. */
class Drawing {
  readonly width: number;
  readonly height: number;
  readonly #random: Random;
  readonly #rows: string[][];

  constructor(random: Random) {
    this.#random = random;
    this.width = random.chance(0.5) ? 60 : random.between(24, 60);
    this.height = random.chance(0.5) ? 20 : random.between(10, 20);
    this.#rows = Array.from({ length: this.height }, () => Array<string>(this.width).fill(' '));
    this.fill('#', 0, 0, this.width, 1);
  }

  /** Leaves alone the start, the ground under it, and what is off the board. */
  fill(tile: string, left: number, bottom: number, width = 1, height = 1): void {
    for (let y = bottom; y < Math.min(bottom + height, this.height); y++) {
      for (let x = left; x < Math.min(left + width, this.width); x++) {
        if (x > 0 || (y === 0 && tile === '#')) this.#rows[y]![x] = tile;
      }
    }
  }

  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** The air cells that have a wall below them. */
  surfaces(): Point[] {
    return this.#rows.flatMap((row, y) =>
      row.flatMap((tile, x) => (tile === ' ' && this.#rows[y - 1]?.[x] === '#' ? [{ x, y }] : [])),
    );
  }

  /** Puts from half of `most` up to `most` tiles on some of `places`. */
  scatter(tile: string, most: number, places = this.surfaces()): void {
    const count = this.#random.between(most >> 1, most);
    for (const { x, y } of this.#random.shuffled(places).slice(0, count)) this.fill(tile, x, y);
  }

  /** Mostly low down at the far end, and on level ground. */
  addGoal(): void {
    const surfaces = this.surfaces().filter(({ x }) => x >= this.width / 2);
    const far = surfaces.find(({ x, y }) => x === this.width - 1 && this.#rows[y]![x - 1] === ' ');
    const { x, y } = far && this.#random.chance(0.7) ? far : this.#random.pick(surfaces);
    this.fill('I', x, y);
  }

  addGoalAndMonsters(): void {
    this.addGoal();
    this.scatter('@', this.#random.pick([4, 15, 15]));
  }

  addCoinsAndCheckpoints(places = this.surfaces()): void {
    this.scatter('$', 40, places);
    this.scatter('^', this.#random.between(0, 4));
  }

  files(): string[] {
    return [
      this.#rows
        .map((row) => row.join(''))
        .reverse()
        .join('\n'),
    ];
  }
}

/** Rolling ground under platforms, many of them on a pillar that can be climbed. */
function landscape(random: Random): Drawing {
  const drawing = new Drawing(random);
  const { width, height } = drawing;
  for (let x = 2, top = 1; x < width; x++) {
    if (random.chance(0.2)) top = Math.max(1, Math.min(5, top + random.between(-2, 2)));
    drawing.fill('#', x, 0, 1, top);
  }
  const pillars = random.pick([0.3, 0.6, 0.9]);
  for (let count = random.between(width / 10, width / 3); count > 0; count--) {
    const [x, y] = [random.between(2, width - 5), random.between(3, height - 3)];
    const length = random.between(3, 9);
    drawing.fill('#', x, y, length);
    if (random.chance(pillars)) drawing.fill('#', x + random.pick([0, 0, length - 1]), 0, 1, y);
  }
  return drawing;
}

/** Storeys with holes in their floors, and walls that lead from one to the next. */
function building(random: Random): Drawing {
  const drawing = new Drawing(random);
  const { width, height } = drawing;
  const storey = random.between(3, 5);
  for (let y = storey; y < height - 1; y += storey) {
    drawing.fill('#', 1, y, width);
    for (let count = random.between(1, 4); count > 0; count--) {
      drawing.fill(' ', random.between(1, width - 2), y, random.between(1, 3));
    }
    for (let count = random.between(1, 3); count > 0; count--) {
      drawing.fill('#', random.between(2, width - 2), y - storey, 1, storey + 1);
    }
  }
  return drawing;
}

function withCoinsAnywhere(drawing: Drawing): string[] {
  drawing.addGoalAndMonsters();
  drawing.addCoinsAndCheckpoints();
  return drawing.files();
}

const TURNS = 6000;

/**
 * A winnable level, with coins only where its author walked in one long game. One run can mostly
 * hold them all, which makes these the hardest to solve.
 */
function playtested(draw: (random: Random) => Drawing, random: Random): string[] {
  const drawing = draw(random);
  drawing.addGoalAndMonsters();
  let state = load(drawing.files()[0]!);
  if (solve(state).result !== 'solved') return playtested(draw, random);
  const safe = new Map<number, boolean>();
  const isSafe = (next: State): boolean => {
    if (status(next) !== 'playing') return false;
    const cell = drawing.cellOf(player(next));
    if (!safe.has(cell)) safe.set(cell, solve(next).result === 'solved');
    return safe.get(cell)!;
  };
  const walked = new Set<number>();
  for (let turn = 0, move = 'r'; turn < TURNS; turn++) {
    const next = step(step(state, 'a'), move);
    // The author explores each stretch before going on, and takes back a move that spoils the game.
    if (player(next).x < drawing.width * (0.3 + turn / TURNS) && isSafe(next)) {
      if (player(next).y === player(state).y) walked.add(drawing.cellOf(player(next)));
      state = next;
    }
    if (random.chance(0.08)) move = move === 'r' ? 'l' : 'r';
  }
  const places = drawing.surfaces().filter((at) => walked.has(drawing.cellOf(at)));
  drawing.addCoinsAndCheckpoints(places);
  return drawing.files();
}

/** Blocks and pits, with coins in rows and piles, some of them in the air. */
function doodle(random: Random): string[] {
  const drawing = new Drawing(random);
  const { width, height } = drawing;
  for (let count = random.between(6, 18); count > 0; count--) {
    const y = random.chance(0.6) ? 1 : random.between(2, height - 3);
    const tall = y === 1 ? random.between(1, height - 4) : random.between(1, 2);
    drawing.fill('#', random.between(2, width - 3), y, random.between(1, 7), tall);
  }
  for (let count = random.between(0, 2); count > 0; count--) {
    drawing.fill(' ', random.between(3, width - 4), 0, random.between(1, 2));
  }
  const lift = random.pick([0, 0, 2]);
  for (let coins = random.between(15, 40); coins >= 6;) {
    const { x, y } = random.pick(drawing.surfaces());
    const [across, up] = random.pick([
      [1, 1],
      [3, 1],
      [5, 1],
      [1, 2],
      [3, 2],
    ]) as [number, number];
    drawing.fill('$', x, y + random.between(0, lift), across, up);
    coins -= across * up;
  }
  drawing.addGoalAndMonsters();
  drawing.scatter('^', random.between(0, 4));
  return drawing.files();
}

export const MARIO_FAMILIES: Readonly<Record<string, (random: Random) => string[]>> = {
  hills: (random) => withCoinsAnywhere(landscape(random)),
  'playtested hills': (random) => playtested(landscape, random),
  storeys: (random) => withCoinsAnywhere(building(random)),
  'playtested storeys': (random) => playtested(building, random),
  doodles: doodle,
};
