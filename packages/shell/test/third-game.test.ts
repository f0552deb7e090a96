import './add-toy-game.ts';
import { expect, test, vi } from 'vitest';
import { GAMES, today } from '../src/index.ts';
import { dailyPuzzle, dayOf } from '../src/daily/index.ts';
import { folderOf, packFromFolder, readPack, writePack } from '../src/packs/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { makeLink, readLink } from '../src/links/link.ts';
import { press } from './puzzles.ts';
import { memoryStorage, TOY_LEVEL, toyGame } from './support.ts';

test('a third game goes through packs, links, hints, stars and progress', async () => {
  expect(GAMES).toContain(toyGame);
  const pack = packFromFolder(folderOf('lanes', new Map([['first.txt', TOY_LEVEL]])));
  expect(readPack(writePack(pack))).toEqual(pack);
  const { puzzle } = await readLink(await makeLink({ puzzle: pack.levels[0], moves: '' }));

  const storage = memoryStorage();
  const play = new ProgressStore(storage).open(puzzle, runJob);
  press(play, 'right hint');
  await vi.waitUntil(() => play.view.par && play.view.hint, { timeout: 60_000 });
  expect(press(play, 'restart right right right')).toMatchObject({ status: 'won', stars: 3 });
  play.close();
  expect(new ProgressStore(storage).result(puzzle.key)).toEqual({
    stars: 3,
    score: 0,
    moves: 'fff',
  });
});

test('a third game has a daily level', async () => {
  const store = new ProgressStore(memoryStorage());
  const play = store.open(await dailyPuzzle(store, { game: 'toy', date: today() }, runJob), runJob);
  play.walkTo(play.view.scene.goal);
  play.close();
  expect(dayOf(store, 'toy')).toMatchObject({ onTime: true, result: { stars: 3 } });
});
