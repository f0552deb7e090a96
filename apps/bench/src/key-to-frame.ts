import type { Game, Input } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { LARGEST, SCALED, solutionOf } from './levels.ts';
import { median } from './measure.ts';
import { FRAME, lag, type Row } from './report.ts';

/** Plays inputs on a level, and gives the milliseconds from each key to its frame. */
type Player = (game: Game, files: string[], inputs: Input[]) => Promise<number[]>;

const MOST_KEYS = 80;

/** The inputs of a shortest win, less the one that ends the game. */
export async function inputsFor(
  game: Game,
  files: readonly string[],
  most: number,
): Promise<Input[]> {
  let state = game.load(...files);
  const moves = (await solutionOf(game, state)).slice(0, -1).slice(0, most);
  return [...moves].map((move) => {
    const input = game.inputFor(state, move);
    state = game.step(state, move);
    return input;
  });
}

/** The same comparison for either front end. The keys follow a shortest win, so the view scrolls. */
export async function* keyToFrame(where: string, seed: string, play: Player): AsyncIterable<Row> {
  for (const game of GAMES) {
    const times: number[][] = [];
    for (const files of [SCALED[game.id]!(seed, 1), LARGEST[game.id]!(seed)])
      times.push(await play(game, files, await inputsFor(game, files, MOST_KEYS)));
    const [usual, largest] = times.map(median) as [number, number];
    yield lag(`Key to frame, ${where}, ${game.id}, classic size`, usual, FRAME, 1);
    yield lag('The same on 1,000,000 cells', largest, FRAME, 1);
    yield lag('The slowest key there', Math.max(...times[1]!), FRAME);
  }
}
