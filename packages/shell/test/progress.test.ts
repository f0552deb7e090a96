import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ProgressStore, readProgress, writeProgress } from '../src/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { COIN_BEHIND, mario, press } from './puzzles.ts';

const VERSION_1 = readFileSync(new URL('samples/progress-1.json', import.meta.url), 'utf8');
const PUZZLE = { ...COIN_BEHIND, par: { shortest: 3, perfect: 5, coins: 1 } };
const PERFECT = 'left right right right right';

function shelfWith(text) {
  const shelf = {
    text,
    aside: [],
    read: () => shelf.text,
    write: (text) => (shelf.text = text),
    setAside() {
      shelf.aside.push(shelf.text);
      shelf.text = undefined;
      return `copy ${shelf.aside.length}`;
    },
    exclusively: (work) => work(),
  };
  return shelf;
}

test('a version 1 file opens whole', () => {
  const store = new ProgressStore(shelfWith(VERSION_1));
  expect(store.warning).toBeUndefined();
  expect(store.progress.results[PUZZLE.key]).toEqual({ stars: 3, score: 1, moves: 'lrrrr' });
  const play = store.open(store.latest().puzzle, runJob);
  expect([play.puzzle.title, play.moves, play.render()]).toEqual(['Test', 'D', ['    E', 'P G  ']]);
  press(play, 'undo undo');
  expect(play.moves).toBe('RL');
});

test('the game in hand comes back with its history, by content and not by name', () => {
  const shelf = shelfWith();
  const store = new ProgressStore(shelf);
  press(store.open(PUZZLE, runJob), 'right right undo');
  store.flush();
  const reopened = new ProgressStore(shelf);
  expect(
    reopened.open({ ...mario('$*  i \r', '#####'), title: 'Renamed' }, runJob).view,
  ).toMatchObject({ turn: 1, length: 2 });
  expect(reopened.open(mario('$*   I', '######'), runJob).view.length).toBe(0);
});

test('moves are saved unasked', async () => {
  const shelf = shelfWith();
  press(new ProgressStore(shelf).open(PUZZLE, runJob), 'right');
  await vi.waitUntil(() => shelf.text, { timeout: 60_000 });
  expect(readProgress(shelf.text).games[0].turn).toBe(1);
});

test('two copies keep the best of both', () => {
  const shelf = shelfWith();
  const [one, other] = [new ProgressStore(shelf), new ProgressStore(shelf)];
  const short = { ...mario(' I', '##'), par: { shortest: 1, perfect: 1, coins: 0 } };
  press(one.open(PUZZLE, runJob), PERFECT);
  press(other.open(PUZZLE, runJob), 'right right right');
  press(other.open(short, runJob), 'right');
  expect(readProgress(shelf.text).results).toEqual({
    [PUZZLE.key]: { stars: 3, score: 1, moves: 'lrrrr' },
    [short.key]: { stars: 3, score: 0, moves: 'r' },
  });
});

test('a win before the par is known gets its stars afterwards', async () => {
  const store = new ProgressStore(shelfWith());
  const play = store.open(COIN_BEHIND, runJob);
  press(play, PERFECT);
  await vi.waitUntil(() => play.view.par, { timeout: 60_000 });
  expect(store.progress.results[PUZZLE.key].stars).toBe(3);
});

test('watching a solution earns nothing', () => {
  const store = new ProgressStore(shelfWith());
  const play = store.open(PUZZLE, runJob);
  play.watch('lrrrr');
  play.seek(5);
  expect([play.view.status, store.progress.results]).toEqual(['won', {}]);
});

test('a damaged file is set aside', () => {
  const shelf = shelfWith(VERSION_1.slice(0, -20));
  const store = new ProgressStore(shelf);
  press(store.open(PUZZLE, runJob), PERFECT);
  expect([shelf.aside, store.warning]).toEqual([
    [VERSION_1.slice(0, -20)],
    expect.stringContaining('copy 1'),
  ]);
  expect(Object.keys(readProgress(shelf.text).results)).toEqual([PUZZLE.key]);
});

test('a newer file is left alone, and play goes on', () => {
  const newer = VERSION_1.replace('"version":1', '"version":2');
  const shelf = shelfWith(newer);
  const store = new ProgressStore(shelf);
  press(store.open(PUZZLE, runJob), PERFECT);
  expect([shelf.text, store.warning]).toEqual([newer, expect.stringContaining('newer')]);
  expect(store.progress.results[PUZZLE.key].stars).toBe(3);
});

test('a mutated file is refused with a message, or can be played on and saved', () => {
  fc.assert(
    fc.property(mutationsOf(VERSION_1, '019-",:[]{}UDrl'), (text) => {
      try {
        expect(readProgress(writeProgress(readProgress(text)))).toEqual(readProgress(text));
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const store = new ProgressStore(shelfWith(text));
      const play = store.open(store.latest()?.puzzle ?? PUZZLE, runJob);
      expect(press(play, 'undo undo redo restart').turn).toBe(0);
      store.flush();
    }),
    { seed: 1, numRuns: 2000 },
  );
});
