import * as mario from '@tileturn/engine-mario/levels';
import * as prison from '@tileturn/engine-prison/levels';
import { gameById, makePuzzle } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { expect, test } from 'vitest';

test.each([
  ['mario', 'mario', mario.campaign, 30],
  ['mario-expert', 'mario', mario.expert, 20],
  ['prison', 'prison', prison.campaign, 30],
  ['prison-expert', 'prison', prison.expert, 20],
])("an engine's ./levels holds the built-in pack %s", (pack, game, levels, count) => {
  const puzzles = levels.map(({ files, title }) => makePuzzle(gameById(game), files, title));
  expect(puzzles).toHaveLength(count);
  expect(campaign(pack)).toMatchObject(puzzles);
});
