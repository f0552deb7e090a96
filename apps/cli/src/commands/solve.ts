import { openLevel } from '../input/level.ts';
import { EXIT, print, type Format } from '../system/output.ts';

interface Options extends Format {
  readonly allCoins?: boolean;
}

export async function solve(words: string[], { allCoins, json }: Options): Promise<void> {
  const { game, start } = await openLevel(words);
  const solution = (await game.search()).solve(start, { allCoins });
  process.exitCode = EXIT[solution.result];
  if (json) print(JSON.stringify(solution));
  // The moves stand alone, so that they can be piped into `replay` or `share`.
  else if (solution.result === 'solved') print(solution.moves);
  else if (solution.result === 'gave-up') print('The solver gave up: too many positions to try.');
  else print(`Unsolvable: this level cannot be won${allCoins ? ' with every coin' : ''}.`);
}
