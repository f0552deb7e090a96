// Inputs of any size, from a seed. None comes from the generators, which the solvers shaped.

import assert from 'node:assert/strict';
import { Random, type Game } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';

export function firstWinnable<Files>(
  make: () => Files,
  isWinnable: (files: Files) => boolean,
): Files {
  for (;;) {
    const files = make();
    if (isWinnable(files)) return files;
  }
}

/** Rolling hills, with a monster or a coin on about every fifth column. */
export function hills(seed: string, width: number, height = 10): [string] {
  const random = new Random(seed);
  const make = (): [string] => {
    const columns: string[] = [];
    for (let x = 0, ground = 1; x < width - 2; x++) {
      if (x > 1 && random.chance(0.3))
        ground = Math.max(1, Math.min(height - 3, ground + random.between(-2, 2)));
      columns.push(
        '#'.repeat(ground) + (x > 1 && random.chance(0.2) ? random.pick(['@', '$']) : ''),
      );
    }
    return [fromColumns([...columns, '#', '#I'], height)];
  };
  return firstWinnable(make, (files) => mario.solve(mario.load(...files)).result === 'solved');
}

/** Monsters in ditches, each of which can be walked over or attacked from the far side. */
export function optionalMonsters(seed: string, count: number): [string] {
  const random = new Random(seed);
  const ditches = Array.from({ length: count }, () => [
    '##',
    '#@',
    ...Array<string>(random.between(1, 3)).fill('#'),
  ]);
  return [fromColumns(['#', ...ditches.flat(), '#I'], 3)];
}

function fromColumns(columns: readonly string[], height: number): string {
  const rowAt = (y: number): string => columns.map((column) => column[y] ?? ' ').join('');
  return Array.from({ length: height }, (_, row) => rowAt(height - 1 - row)).join('\n');
}

/** A yard that long walls cross from either side in turn, with pillars and pacing guards. */
export function yard(
  seed: string,
  height: number,
  width: number,
  guardCount: number,
): [string, string] {
  const random = new Random(seed);
  const make = (): [string, string] => {
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, (): string => (random.chance(0.06) ? '#' : ' ')),
    );
    const gap = Math.max(3, width >> 3);
    rows[Math.floor(height / 3)]!.fill('#', 0, width - gap);
    rows[Math.floor((2 * height) / 3)]!.fill('#', gap);
    rows[0]![0] = 'P';
    rows[height - 1]![width - 1] = 'E';
    const guards = new Map<string, string>();
    while (guards.size < guardCount) {
      const [row, col] = [random.between(2, height - 2), random.between(2, width - 2)];
      const [there, back] = random.pick(['RL', 'LR', 'UD', 'DU']);
      const beat = random.between(2, 6);
      const orders = `${random.between(1, width > 16 ? 3 : 1)} ${there!.repeat(beat)}${back!.repeat(beat)}`;
      // None comes near the start, so that a player can idle there.
      if (rows[row]![col] === ' ' && row + col > Math.min(width - 4, 24))
        guards.set(`${row} ${col}`, orders);
    }
    return filesOf(rows, guards);
  };
  return firstWinnable(make, (files) => prison.solve(prison.load(...files)).result === 'solved');
}

/** Many guards with these do not repeat as a whole within any game. */
export const CROWD_PATROLS: Readonly<Record<string, (random: Random) => string>> = {
  'unequal beats': (random) => pace(random, 0),
  'beats that all drift': (random) => pace(random, 1),
  'random patrols': (random) =>
    Array.from({ length: random.between(2, 20) }, () => random.pick(prison.MOVES)).join(''),
};

function pace(random: Random, extra: number): string {
  const [there, back] = random.pick(['RL', 'LR', 'UD', 'DU']);
  const beat = random.between(2, 20);
  return there!.repeat(beat + extra) + back!.repeat(beat);
}

/** A yard of 1000×1000 with pillars. The player is walled into a corner, and so lives for ever. */
export function crowd(
  seed: string,
  guardCount: number,
  patrol: (random: Random) => string,
): [string, string] {
  const random = new Random(seed);
  const rows = Array.from({ length: 1000 }, (_, row) =>
    Array.from({ length: 1000 }, (_, col): string =>
      Math.max(row, col) === 4 || random.chance(0.06) ? '#' : ' ',
    ),
  );
  rows[0]![0] = 'P';
  rows[999]![999] = 'E';
  const guards = new Map<string, string>();
  while (guards.size < guardCount) {
    const [row, col] = [random.between(5, 998), random.between(5, 998)];
    if (rows[row]![col] === ' ') guards.set(`${row} ${col}`, `2 ${patrol(random)}`);
  }
  return filesOf(rows, guards);
}

/** `guards` holds each one's range and moves by its row and column. */
function filesOf(rows: readonly string[][], guards: Map<string, string>): [string, string] {
  return [
    rows.map((row) => row.join('')).join('\n'),
    [...guards].map((guard) => guard.join(' ')).join('\n'),
  ];
}

/** Each game at the originals' size, or with so many times the cells and things in them. */
export const SCALED: Readonly<Record<string, (seed: string, times: number) => string[]>> = {
  mario: (seed, times) => hills(seed, 40 * times),
  prison: (seed, times) =>
    yard(seed, Math.round(12 * times ** 0.5), Math.round(16 * times ** 0.5), 3 * times),
};

/** Each game at the limit of 1,000,000 cells. */
export const LARGEST: Readonly<Record<string, (seed: string) => string[]>> = {
  mario: (seed) => hills(seed, 20_000, 50),
  prison: (seed) => yard(seed, 1000, 1000, 1000),
};

export async function solutionOf(game: Game, start: unknown): Promise<string> {
  const solution = (await game.search()).solve(start);
  assert(solution.result === 'solved');
  return solution.moves;
}

/** Moves that keep a game on these levels going for ever: into the edge that each starts beside. */
export function idling(game: Game, start: unknown, turns: number): string {
  const answer = game.moveFor(start, 'left');
  assert('move' in answer);
  return answer.move.repeat(turns);
}
