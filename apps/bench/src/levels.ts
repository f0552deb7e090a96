// Inputs of any size, from a seed. None comes from the generators, which the solvers shaped.

import assert from 'node:assert/strict';
import { Random, type Game } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';

function firstWinnable<Files>(make: () => Files, isWinnable: (files: Files) => boolean): Files {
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
    return [
      rows.map((row) => row.join('')).join('\n'),
      [...guards].map((guard) => guard.join(' ')).join('\n'),
    ];
  };
  return firstWinnable(make, (files) => prison.solve(prison.load(...files)).result === 'solved');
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
