import assert from 'node:assert/strict';
import type { Game } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { LARGEST, SCALED, solutionOf } from '../levels.ts';
import { figure, type Row } from '../report.ts';

const STATES = 400_000;

/** What a bot pays for each state that it keeps. */
export async function* memory(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const bytes: number[] = [];
    for (const files of [SCALED[game.id]!(seed, 1), LARGEST[game.id]!(seed)]) {
      const start = game.load(...files);
      bytes.push(bytesPerState(game, start, await solutionOf(game, start)));
    }
    const [usual, largest] = bytes as [number, number];
    yield {
      what: `A kept ${game.id} state, on 1,000,000 cells`,
      ours: `${figure(largest)} bytes`,
      baseline: `usual size ${figure(usual)} bytes`,
      ratio: largest / usual,
      target: { atMost: 2 },
    };
  }
}

function bytesPerState(game: Game, start: unknown, solution: string): number {
  const kept = Array<unknown>(STATES).fill(start);
  const before = heapInUse();
  for (let index = 0; index < STATES; index++) {
    const turn = index % solution.length;
    kept[index] = game.step(turn === 0 ? start : kept[index - 1], solution[turn]!);
  }
  const bytes = (heapInUse() - before) / STATES;
  assert.equal(game.status(kept[solution.length - 1]), 'won');
  return bytes;
}

function heapInUse(): number {
  // What a weak map held goes only in a second round.
  gc!();
  gc!();
  return process.memoryUsage().heapUsed;
}
