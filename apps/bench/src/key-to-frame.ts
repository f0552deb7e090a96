import type { Game, Input } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { hills, LARGEST, SCALED, solutionOf, yard } from './levels.ts';
import { median } from './measure.ts';
import { FRAME, lag, type Row } from './report.ts';

/** Plays inputs on a level, and gives the milliseconds from each key to its frame. */
type Player = (game: Game, files: string[], inputs: Input[]) => Promise<number[]>;

/** What the largest levels are compared with, and how many times as long they may take. */
interface Baseline {
  readonly name: string;
  readonly levels: Readonly<Record<string, (seed: string, times: number) => string[]>>;
  readonly atMost: number;
}

const CLASSIC_SIZE: Baseline = { name: 'classic size', levels: SCALED, atMost: 2 };

/** As crowded as the largest levels, so that the view is alike. The tenth allows for noise. */
export const FULL_WINDOW: Baseline = {
  name: 'a level that fills the window',
  levels: { mario: (seed) => hills(seed, 120, 50), prison: (seed) => yard(seed, 60, 80, 5) },
  atMost: 1.1,
};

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
export async function* keyToFrame(
  where: string,
  seed: string,
  play: Player,
  { name, levels, atMost } = CLASSIC_SIZE,
): AsyncIterable<Row> {
  for (const game of GAMES) {
    const times: number[][] = [];
    for (const files of [levels[game.id]!(seed, 1), LARGEST[game.id]!(seed)])
      times.push(await play(game, files, await inputsFor(game, files, MOST_KEYS)));
    const [usual, largest] = times.map(median) as [number, number];
    yield lag(`Key to frame, ${where}, ${game.id}, ${name}`, usual, FRAME, 1);
    yield lag('The same on 1,000,000 cells', largest, [name, usual], atMost);
    yield lag('The slowest key there', Math.max(...times[1]!), FRAME);
  }
}
