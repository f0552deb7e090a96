import assert from 'node:assert/strict';
import { Random, replay, type Game } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { runJob } from '@tileturn/shell/jobs';
import { drawnLevels } from '../families/index.ts';
import { FRAME, type Row } from '../report.ts';
import { Tally } from '../tally.ts';

/** The whole job, from level text to answer, at positions on and off the way, hopeless ones too. */
export async function* hint(seed: string): AsyncIterable<Row> {
  const random = new Random(seed);
  for (const game of GAMES) {
    const builtIn = campaign(game.id).map(({ files }) => files);
    const easy = await askHints(game, builtIn, 20, random);
    yield* easy.rows(`Hint, ${game.id} campaign`, FRAME[1]);
    const hard = await askHints(game, drawnLevels(game, seed, 350), 3, random);
    yield* hard.rows(`Hint, drawn ${game.id} levels`);
  }
}

async function askHints(
  game: Game,
  levels: readonly (readonly string[])[],
  each: number,
  random: Random,
): Promise<Tally> {
  const tally = new Tally();
  for (const files of levels) {
    const best = await runJob({ kind: 'best', game: game.id, files });
    const way = best.result === 'solved' ? best.moves : '';
    for (let position = 0; position < each; position++) {
      // The start is the hardest position, as all is still to do.
      const moves =
        position === 0 ? '' : way.slice(0, random.between(0, way.length)) + astray(game, random);
      const answer = await tally.time(async () => {
        const hint = await runJob({ kind: 'hint', game: game.id, files, moves });
        return hint.result === 'win' && !hint.proved ? { result: 'gave-up' as const } : hint;
      });
      if (answer.result === 'win') {
        const end = replay(game, game.load(...files), moves + answer.moves).state;
        assert.equal(game.status(end), 'won');
      } else if (answer.result === 'unsolvable') assert(way === '' || answer.chance);
    }
  }
  return tally;
}

/** Players hold a key down, so moves come in runs. */
function astray(game: Game, random: Random): string {
  const run = (): string => random.pick(Object.keys(game.moves)).repeat(random.between(1, 8));
  return Array.from({ length: random.between(0, 6) }, run).join('');
}
