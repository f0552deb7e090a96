import assert from 'node:assert/strict';
import type { Game, Input } from '@tileturn/core';
import { GAMES, inputFor } from '@tileturn/shell';
import { LARGEST, SCALED, solutionOf } from './levels.ts';
import { median } from './measure.ts';
import { FRAME, lag, type Row } from './report.ts';

/** Plays inputs on a level, and gives the milliseconds from each key to its frame. */
type Player = (game: Game, files: string[], inputs: Input[]) => Promise<number[]>;

const MOST_KEYS = 200;

/** The same comparison for either front end. The keys follow a shortest win, so the view scrolls. */
export async function* keyToFrame(where: string, seed: string, play: Player): AsyncIterable<Row> {
  for (const game of GAMES) {
    const times: number[][] = [];
    for (const files of [SCALED[game.id]!(seed, 1), LARGEST[game.id]!(seed)]) {
      let state = game.load(...files);
      const moves = (await solutionOf(game, state)).slice(0, -1).slice(0, MOST_KEYS);
      const inputs = [...moves].map((move) => {
        const input = inputFor(game, state, move) ?? assert.fail();
        state = game.step(state, move);
        return input;
      });
      times.push(await play(game, files, inputs));
    }
    const [usual, largest] = times.map(median) as [number, number];
    yield lag(`Key to frame, ${where}, ${game.id}, classic size`, usual, FRAME, 1);
    yield lag('The same on 1,000,000 cells', largest, ['classic size', usual], 2);
    yield lag('The slowest key there', Math.max(...times[1]!), FRAME);
  }
}
