import { plural, type Solution } from '@tileturn/core';
import { openLevel } from '../input/level.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import { withProgress } from '../system/search-progress.ts';

interface Options extends Format {
  readonly allCoins?: boolean;
}

export async function solve(words: string[], { allCoins, json }: Options): Promise<void> {
  const { game, start } = await openLevel(words);
  const search = await game.search();
  const solution = await withProgress((onProgress) =>
    search.solve(start, { allCoins, onProgress }),
  );
  process.exitCode = EXIT[solution.result];
  if (json) print(JSON.stringify(solution));
  else show(solution, allCoins ? ' with every coin' : '');
}

/** Only moves go to standard output, so that it can be piped into `replay` or `share`. */
function show(solution: Solution, how: string): void {
  if (solution.result === 'solved') return print(solution.moves);
  if (solution.result === 'unsolvable')
    return remark(`Unsolvable: this level cannot be won${how}.`);
  const { best } = solution;
  if (best === undefined) {
    return remark(`The solver gave up: it is not known whether this level can be won${how}.`);
  }
  print(best);
  remark(
    `Not proved shortest: the solver gave up. This wins${how} in ${plural(best.length, 'move')}.`,
  );
}
