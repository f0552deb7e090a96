import { plural, replay, type Solution } from '@tileturn/core';
import { openLevel } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import { withProgress } from '../system/search-progress.ts';

interface Options extends Format {
  readonly allCoins?: boolean;
  readonly moves?: string;
}

export async function solve(words: string[], { allCoins, moves, json }: Options): Promise<void> {
  const level = await openLevel(words);
  const { game } = level;
  // A link's own moves are not played: `solve LINK` is about its level.
  const played = moves === undefined ? '' : await movesFor(level, moves);
  const { state } = replay(game, level.start, played);
  const search = await game.search();
  const solution = await withProgress((onProgress) =>
    search.solve(state, { allCoins, onProgress }),
  );
  process.exitCode = EXIT[solution.result];
  if (json) return print(JSON.stringify(solution));
  show(solution, (allCoins ? ' with every coin' : '') + (played && ' after those moves'));
  if (game.status(state) !== 'playing') remark(`Those moves have ${game.status(state)} the game.`);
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
