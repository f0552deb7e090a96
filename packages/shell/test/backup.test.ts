import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { whyToKeep, exportBackup, importBackup } from '../src/backup/index.ts';
import { dayOf, randomDifficulty, randomWins, streaksOf } from '../src/daily/index.ts';
import { Drafts } from '../src/editor/index.ts';
import { GAMES } from '../src/index.ts';
import {
  addedPack,
  addedPacks,
  addPack,
  isHopeless,
  levelsOf,
  newPlan,
} from '../src/library/index.ts';
import { makePack } from '../src/packs/index.ts';
import { countNotUnderstood, ProgressStore } from '../src/progress/index.ts';
import { gameOfKey, isRecord, saveDocument, settingOf } from '../src/store/index.ts';
import {
  HALL,
  imported,
  newStore,
  playOn,
  PUZZLE,
  refuse,
  sample,
  startBeside,
  turnsIn,
  visit,
} from './progress-support.ts';
import { neverRun, press } from './puzzles.ts';
import { memoryStorage } from './support.ts';

const VERSION_1 = sample('progress-1.json');
const VERSION_2 = sample('progress-2.json');
const BEST = { stars: 3, score: 1, moves: 'lrrrr' };

/** The records of a backup, as 0.2.0 stored them. */
const looseRecords = (text) =>
  Object.fromEntries(
    JSON.parse(text).records.map((record, index) => [
      `record-${index}`,
      JSON.stringify({ format: 'tileturn-progress', version: 2, records: [record] }),
    ]),
  );
const backupAfter = (puzzle, moves) => exportBackup(visit(newStore(), puzzle, moves));
const draftFiles = (store) =>
  new Drafts(store)
    .list()
    .drafts.map(({ files }) => files[0])
    .sort();
const plannedFiles = (store) =>
  store
    .find('plan')
    .map((plan) => levelsOf(plan, store.find('draft')).map(({ files }) => files[0]))
    .sort();

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('stored formats', () => {
  test.each([
    ['in place', () => startBeside({ progress: VERSION_1 })],
    ['as an import', () => imported(VERSION_1)],
  ])('version 1 opens whole %s', async (_, open) => {
    const store = await open();
    expect([store.warning, countNotUnderstood(store)]).toEqual([undefined, 0]);
    expect(store.result(PUZZLE.key)).toEqual(BEST);
    expect(store.unfinished()).toMatchObject([{ game: 'prison', title: 'Test', moves: 1 }]);
    const play = store.open(store.puzzle(store.unfinished()[0].key), neverRun);
    expect([play.moves, play.render()]).toEqual(['D', ['    E', 'P G  ']]);
    press(play, 'undo undo');
    expect(play.moves).toBe('RL');
  });

  test('a daily win of version 1 is on the calendar, and in the streak', async () => {
    const noon = new Date(2027, 0, 2, 12).getTime();
    const old = JSON.parse(VERSION_1);
    Object.assign(old.games[1], { title: 'Daily 2027-01-02', savedAt: noon });
    const store = await imported(JSON.stringify(old));
    expect(dayOf(store, 'mario', '2027-01-02')).toMatchObject({ onTime: true, result: BEST });
  });

  test.each([
    ['2', 'in place', () => startBeside(looseRecords(VERSION_2))],
    ['2', 'as an import', () => imported(VERSION_2)],
    ['3', 'as an import', () => imported(sample('progress-3.json'))],
  ])('version %s opens whole %s', async (_, __, open) => {
    const store = await open();
    expect([countNotUnderstood(store), store.result(PUZZLE.key)]).toEqual([0, BEST]);
    expect(store.unfinished()).toMatchObject([{ game: 'prison', title: 'Test', moves: 2 }]);
    expect(dayOf(store, 'mario', '2027-01-03')).toMatchObject({ onTime: true, result: BEST });
    expect(streaksOf(store, 'mario').longest).toBe(1);
    expect([randomWins(store, 'mario'), randomDifficulty(store, 'mario')]).toEqual([1, 4]);
    const pack = { title: 'Week 1', levels: [{ key: PUZZLE.key }, { title: 'Yard' }] };
    expect(addedPacks(store)).toMatchObject([pack]);
    expect(addedPack(store, addedPacks(store)[0].id)).toMatchObject(pack);
  });

  const [DRAFT, PLAN] = [sample('draft-1.json'), sample('plan-1.json')];
  test.each([
    ['of 0.2.0 in place', () => startBeside({ 'draft-abc': DRAFT, 'plan-def': PLAN })],
    [
      'in a backup of version 2',
      () =>
        imported(
          JSON.stringify({
            ...JSON.parse(VERSION_2),
            drafts: { abc: DRAFT },
            plans: { def: PLAN },
          }),
        ),
    ],
    ['in a backup of version 3', () => imported(sample('progress-3.json'))],
  ])('a draft and a pack in the making open whole: %s', async (_, open) => {
    const store = await open();
    const { game, title, files, savedAt } = JSON.parse(DRAFT);
    expect(new Drafts(store).open('abc')).toMatchObject({ game, title, files, savedAt });
    expect(store.find('plan', 'def')).toMatchObject([
      { title: 'Week 1', levels: JSON.parse(PLAN).levels },
    ]);
  });

  test('so do an undo history, a deleted draft and the settings of 0.2.0', () => {
    const store = startBeside({
      'draft-abc': DRAFT,
      'undo-abc': sample('undo-1.json'),
      'deleted-abc': '',
      muted: 'yes',
      zoom: '0',
    });
    const drafts = new Drafts(store);
    expect(drafts.historyOf(drafts.list().deleted[0])).toMatchObject({
      past: [[[0, 11, ' ', '?']]],
      future: [[[1, 4, '1', '2']]],
    });
    expect([settingOf(store, 'muted'), settingOf(store, 'zoom')]).toEqual(['yes', '0']);
  });

  test.each([
    ['a bad field', (text) => text.replace('"turn":1', '"turn":"one"')],
    ['an unknown game', (text) => text.replaceAll('prison', 'chess')],
  ])('a saved game with %s costs only itself, and is kept', async (_, spoil) => {
    const store = startBeside({ progress: spoil(VERSION_1) });
    expect([store.result(PUZZLE.key).stars, store.unfinished()]).toEqual([3, []]);
    expect(await exportBackup(await imported(await exportBackup(store)))).toContain('"moves":"RL"');
  });

  test('damaged and newer records are kept, and saving goes on', async () => {
    const storage = memoryStorage();
    const odd = {
      'record-a': '{"format":"tilet',
      'record-b': '{"format":"tileturn-progress","version":99}',
    };
    const store = visit(startBeside(odd, storage), HALL, 'rr');
    expect([countNotUnderstood(store), turnsIn(storage)]).toEqual([2, [2]]);
    const backup = await exportBackup(store);
    for (const text of Object.values(odd)) expect(backup).toContain(JSON.stringify(text));
  });

  test('a damaged file of version 1 is reported once', () => {
    const [storage, damaged] = [memoryStorage(), { progress: VERSION_1.slice(0, -20) }];
    expect(startBeside(damaged, storage).warning).toContain('damaged');
    expect(startBeside(damaged, storage).warning).toBeUndefined();
  });

  test.each(['ice-slide', 'g2048'])('a game may be named %s', (id) => {
    GAMES.push({ ...GAMES[0], id });
    const key = `${id}-0123456789abcdef`;
    const verdict = [gameOfKey(key), isRecord({ type: 'result', key, ...BEST })];
    GAMES.pop();
    expect(verdict).toEqual([id, true]);
  });

  test.each(['progress-1.json', 'progress-2.json', 'progress-3.json'])(
    'a mutated %s is refused, or can be played on',
    async (name) => {
      const property = fc.asyncProperty(
        mutationsOf(sample(name), '019-",:[]{}UDrl'),
        async (text) => {
          let store;
          try {
            store = await imported(text);
          } catch (error) {
            return void expect(error).toBeInstanceOf(InputError);
          }
          for (const { id } of addedPacks(store)) expect(addedPack(store, id)).toBeDefined();
          for (const { key } of store.unfinished()) {
            const play = store.open(store.puzzle(key) ?? PUZZLE, neverRun);
            expect(press(play, 'undo undo redo restart').turn).toBe(0);
          }
          expect(store.flush()).toBe(true);
        },
      );
      await fc.assert(property, { seed: 1, numRuns: 700 });
    },
  );
});

describe('the move from an earlier release', () => {
  test.each([
    ['version 1', { progress: VERSION_1 }],
    ['version 2', looseRecords(VERSION_2)],
  ])('a game from %s that the player deletes stays deleted', (_, texts) => {
    const storage = memoryStorage();
    const store = startBeside(texts, storage);
    store.discard(store.unfinished()[0]);
    expect(startBeside(texts, storage).unfinished()).toEqual([]);
  });

  test('cut short at any record, it is finished by the next start', async () => {
    const texts = {
      ...looseRecords(VERSION_2),
      'draft-abc': sample('draft-1.json'),
      'plan-def': sample('plan-1.json'),
    };
    const whole = memoryStorage();
    const expected = await exportBackup(startBeside(texts, whole));
    for (let written = 0; written <= whole.texts.size; written++) {
      const storage = memoryStorage();
      storage.save(new Map([...whole.texts].slice(0, written)), []);
      expect(await exportBackup(startBeside(texts, storage))).toBe(expected);
    }
  });

  test('a tab of that release goes on saving its draft, beside any edit made here', () => {
    const storage = memoryStorage();
    const savedThere = (text) =>
      startBeside(
        {
          'draft-abc': JSON.stringify({ ...JSON.parse(sample('draft-1.json')), files: [text, ''] }),
        },
        storage,
      );
    savedThere('a');
    const store = savedThere('b');
    expect(draftFiles(store)).toEqual(['b']);
    const drafts = new Drafts(store);
    drafts.save(drafts.open('abc'), { title: 'Mine', files: ['here', ''] });
    drafts.flush();
    savedThere('c');
    expect(draftFiles(savedThere('d'))).toEqual(['d', 'here']);
  });
});

describe('importing', () => {
  test.each([
    ['the same way', 'r'.repeat(8), [40], 'Nothing in it was new.'],
    ['another way', 'l'.repeat(8), [8, 40], 'Merged 1 saved game.'],
  ])('a later, shorter game that went %s takes no move away', async (_, moves, turns, report) => {
    const store = visit(newStore(), HALL, 'r'.repeat(40));
    vi.advanceTimersByTime(60_000);
    expect(await importBackup(store, await backupAfter(HALL, moves))).toBe(report);
    expect(store.unfinished().map(({ moves }) => moves)).toEqual(turns);
  });

  test('an older copy of a won game does not make it unfinished', async () => {
    const store = visit(newStore(), PUZZLE, 'lr');
    const backup = await exportBackup(store);
    playOn(store, PUZZLE, 'rrr');
    await importBackup(store, backup);
    expect(store.unfinished()).toEqual([]);
  });

  test('with storage full, it says so, and changes nothing', async () => {
    const store = new ProgressStore({ ...memoryStorage(), save: refuse });
    await expect(importBackup(store, VERSION_2)).rejects.toThrow('could not be saved. Full.');
    expect([store.warning, await exportBackup(store)]).toEqual([
      undefined,
      await exportBackup(newStore()),
    ]);
  });

  test('emptied records are repaired by a backup, or by winning again', async () => {
    const storage = memoryStorage();
    const empty = () => {
      for (const path of storage.texts.keys()) storage.texts.set(path, '');
      return new ProgressStore(storage);
    };
    const report = await importBackup(new ProgressStore(storage), sample('progress-3.json'));
    const backup = await exportBackup(new ProgressStore(storage));
    expect(whyToKeep(empty(), () => backup)).toContain('damaged here');
    expect(await importBackup(empty(), backup)).toBe(report);
    expect(await exportBackup(new ProgressStore(storage))).toBe(backup);
    expect(await importBackup(new ProgressStore(storage), backup)).toBe('Nothing in it was new.');
    visit(empty(), PUZZLE, 'lrrrr');
    expect(new ProgressStore(storage).result(PUZZLE.key)).toEqual(BEST);
  });

  test('a file cannot make a won level hopeless', async () => {
    const check = { type: 'check', key: 'pack', left: 0, hopeless: [PUZZLE.key] };
    const store = await imported(JSON.stringify({ ...JSON.parse(VERSION_2), records: [check] }));
    expect(isHopeless(store, PUZZLE.key)).toBe(true);
    expect(isHopeless(visit(store, PUZZLE, 'rrr'), PUZZLE.key)).toBe(false);
  });

  test('the order makes no difference', async () => {
    const files = await Promise.all(
      ['rr', 'rrr', 'lrrrr', 'l', 'lr'].map((moves) => backupAfter(PUZZLE, moves)),
    );
    const merged = async (texts) => {
      const store = newStore();
      for (const text of texts) await importBackup(store, text);
      return [await exportBackup(store), store.unfinished(), store.result(PUZZLE.key)];
    };
    const expected = await merged(files);
    const orders = fc.shuffledSubarray([...files, ...files], { minLength: 10 });
    await fc.assert(
      fc.asyncProperty(orders, async (order) => {
        expect(await merged(order)).toEqual(expected);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('a pack in the making', () => {
  const [ONE, TWO, MENDED] = [' I\n##\n', '  I\n###\n', '   I\n####\n'];

  function designer() {
    const store = newStore();
    const levels = [ONE, TWO].map((text, index) => {
      const level = { game: 'mario', title: `Level ${index + 1}`, files: [text] };
      return { ...level, lesson: '', draft: new Drafts(store).start(level).id };
    });
    const plan = saveDocument(store, newPlan(store, 'week'), { title: 'Week 1', levels });
    return { store, plan };
  }

  function mend(store, id) {
    const drafts = new Drafts(store);
    drafts.save(drafts.open(id), { title: 'Level 2', files: [MENDED] });
  }

  test('a level that is edited in another browser comes back in its pack, once', async () => {
    const { store, plan } = designer();
    const other = await imported(await exportBackup(store));
    mend(other, plan.levels[1].draft);
    const backup = await exportBackup(other);
    expect(await importBackup(store, backup)).toMatch(
      /^Merged 1 draft and 1 unfinished pack. .* both are kept.$/,
    );
    expect(await importBackup(store, backup)).toBe('Nothing in it was new.');
    expect(plannedFiles(store)).toEqual([
      [ONE, MENDED],
      [ONE, TWO],
    ]);
    await importBackup(other, await exportBackup(store));
    expect([plannedFiles(other), draftFiles(other)]).toEqual([
      plannedFiles(store),
      draftFiles(store),
    ]);
  });

  test("a new edition follows the designer's drafts", () => {
    const { store, plan } = designer();
    const pack = makePack(plan);
    addPack(store, pack);
    mend(store, plan.levels[1].draft);
    const edition = levelsOf(newPlan(store, 'next', pack), store.find('draft'));
    expect(edition.map(({ files }) => files[0])).toEqual([ONE, MENDED]);
  });

  test('a level outlives its draft, as that last was, even if a backup brings the draft back', async () => {
    const { store, plan } = designer();
    const before = await exportBackup(store);
    const [drafts, id] = [new Drafts(store), plan.levels[1].draft];
    mend(store, id);
    drafts.delete(id);
    drafts.purge([id]);
    expect([draftFiles(store), plannedFiles(store)]).toEqual([[ONE], [[ONE, MENDED]]]);
    await importBackup(store, before);
    expect(plannedFiles(store)).toContainEqual([ONE, MENDED]);
  });
});
