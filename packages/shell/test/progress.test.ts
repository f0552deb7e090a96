import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dayOf, randomDifficulty, randomWins, streaksOf } from '../src/daily/index.ts';
import { addedPacks } from '../src/library/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { COIN_BEHIND, mario, neverRun, press, prison } from './puzzles.ts';
import { memoryStorage } from './support.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const VERSION_1 = sample('progress-1.json');
const PUZZLE = { ...COIN_BEHIND, par: { shortest: 3, perfect: 5, coins: 1 } };
const PERFECT = 'left right right right right';
const corridor = (length) => mario(`${' '.repeat(length)}I`, '#'.repeat(length + 1));
const HALL = corridor(60);

/** Plays moves on from the saved game, and saves. */
function playOn(store, puzzle, moves) {
  const play = store.open(puzzle, neverRun);
  for (const move of moves) play.move(move);
  store.flush();
  return play;
}

const storeWith = (puzzle, moves) => {
  const store = new ProgressStore(memoryStorage());
  playOn(store, puzzle, moves);
  return store;
};
const turnsIn = (storage) => new ProgressStore(storage).unfinished().map(({ moves }) => moves);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('stored formats', () => {
  test.each([
    ['in place', () => new ProgressStore(memoryStorage(VERSION_1))],
    ['as an import', () => imported(VERSION_1)],
  ])('version 1 opens whole %s', (_, open) => {
    const store = open();
    expect([store.warning, store.notUnderstood]).toEqual([undefined, 0]);
    expect(store.result(PUZZLE.key)).toEqual({ stars: 3, score: 1, moves: 'lrrrr' });
    expect(store.unfinished()).toMatchObject([{ game: 'prison', title: 'Test', moves: 1 }]);
    const play = store.open(store.puzzle(store.unfinished()[0].key), neverRun);
    expect([play.moves, play.render()]).toEqual(['D', ['    E', 'P G  ']]);
    press(play, 'undo undo');
    expect(play.moves).toBe('RL');
  });

  test('a daily win of version 1 is on the calendar, and in the streak', () => {
    const noon = new Date(2027, 0, 2, 12).getTime();
    const old = JSON.parse(VERSION_1);
    Object.assign(old.games[1], { title: 'Daily 2027-01-02', savedAt: noon });
    const store = imported(JSON.stringify(old));
    expect(dayOf(store, 'mario', '2027-01-02')).toMatchObject({
      onTime: true,
      result: { stars: 3 },
    });
  });

  test('version 2 opens whole', () => {
    const store = imported(sample('progress-2.json'));
    expect(store.notUnderstood).toBe(0);
    expect(store.result(PUZZLE.key)).toEqual({ stars: 3, score: 1, moves: 'lrrrr' });
    expect(store.unfinished()).toMatchObject([{ game: 'prison', title: 'Test', moves: 2 }]);
    expect(dayOf(store, 'mario', '2027-01-03')).toMatchObject({
      onTime: true,
      result: { stars: 3 },
    });
    expect(streaksOf(store, 'mario').longest).toBe(1);
    expect([randomWins(store, 'mario'), randomDifficulty(store, 'mario')]).toEqual([1, 4]);
    expect(addedPacks(store)).toMatchObject([
      { title: 'Week 1', levels: [{ key: PUZZLE.key }, { title: 'Yard' }] },
    ]);
  });

  test('a game from version 1 that the player deletes stays deleted', () => {
    const storage = memoryStorage(VERSION_1);
    const store = new ProgressStore(storage);
    store.discard(store.unfinished()[0]);
    expect(turnsIn(storage)).toEqual([]);
  });

  test.each([
    ['a bad field', (text) => text.replace('"turn":1', '"turn":"one"')],
    ['an unknown game', (text) => text.replaceAll('prison', 'chess')],
  ])('a saved game with %s costs only itself, and is kept', (_, spoil) => {
    const store = new ProgressStore(memoryStorage(spoil(VERSION_1)));
    expect([store.result(PUZZLE.key).stars, store.unfinished()]).toEqual([3, []]);
    expect(imported(store.export()).export()).toContain('"moves":"RL"');
  });

  test('damaged and newer records are left as they are, and saving goes on', () => {
    const storage = memoryStorage();
    const odd = { a: '{"format":"tilet', b: '{"format":"tileturn-progress","version":99}' };
    for (const [name, text] of Object.entries(odd)) storage.write(name, text);
    const store = new ProgressStore(storage);
    playOn(store, HALL, 'rr');
    expect([store.notUnderstood, turnsIn(storage)]).toEqual([2, [2]]);
    expect(Object.fromEntries(storage.texts)).toMatchObject(odd);
  });

  test('a damaged file of version 1 is reported once', () => {
    const storage = memoryStorage(VERSION_1.slice(0, -20));
    expect(new ProgressStore(storage).warning).toContain('damaged');
    expect(new ProgressStore(storage).warning).toBeUndefined();
  });

  test.each(['progress-1.json', 'progress-2.json'])(
    'a mutated %s is refused, or can be played on',
    (name) => {
      fc.assert(
        fc.property(mutationsOf(sample(name), '019-",:[]{}UDrl'), (text) => {
          let store;
          try {
            store = imported(text);
          } catch (error) {
            return void expect(error).toBeInstanceOf(InputError);
          }
          addedPacks(store);
          for (const { key } of store.unfinished()) {
            const play = store.open(store.puzzle(key) ?? PUZZLE, neverRun);
            expect(press(play, 'undo undo redo restart').turn).toBe(0);
          }
          expect(store.flush()).toBe(true);
        }),
        { seed: 1, numRuns: 1000 },
      );
    },
  );

  function imported(text) {
    const store = new ProgressStore(memoryStorage());
    store.import(text);
    return store;
  }
});

describe('saving', () => {
  test('a game comes back with its history, by content and not by name', () => {
    const storage = memoryStorage();
    press(new ProgressStore(storage).open(PUZZLE, neverRun), 'right right undo');
    vi.advanceTimersByTime(1000);
    const store = new ProgressStore(storage);
    const renamed = { ...mario('$*  i \r', '#####'), title: 'Renamed' };
    expect(store.open(renamed, neverRun).view).toMatchObject({ turn: 1, length: 2 });
    expect(store.open(mario('$*   I', '######'), neverRun).view.length).toBe(0);
  });

  test('no number or size of games pushes another out', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    for (let length = 3; length < 43; length++) playOn(store, corridor(length), 'r');
    playOn(store, prison(`P${'\n'.repeat(999)}${'E'.padStart(1000)}`, ''), 'R');
    playOn(store, prison(`P${'\n'.repeat(998)}${'E'.padStart(1000)}`, ''), 'R');
    expect(turnsIn(storage)).toHaveLength(42);
  });

  test("a move writes one record, without the level's text, and leaves no old one", () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    const play = playOn(store, HALL, 'r');
    const write = vi.spyOn(storage, 'write');
    play.move('r');
    store.flush();
    expect(write.mock.calls).toEqual([[expect.any(String), expect.not.stringContaining('###')]]);
    expect(storage.texts.size).toBe(2);
  });

  test('looking at a game writes nothing', () => {
    const storage = memoryStorage();
    const yard = prison('P     E\n       \n       ', '2 3 1 L R');
    const [one, other] = [new ProgressStore(storage), new ProgressStore(storage)];
    const stale = playOn(one, yard, 'LLL');
    playOn(other, yard, 'L'.repeat(27));
    const before = new Map(storage.texts);
    press(stale, 'routes later earlier');
    stale.watch('RR');
    one.open(PUZZLE, neverRun);
    one.flush();
    expect([storage.texts, turnsIn(storage)]).toEqual([before, [30]]);
  });

  test('two tabs that go different ways both keep their game', () => {
    const storage = memoryStorage();
    const [one, other] = [new ProgressStore(storage), new ProgressStore(storage)];
    const stale = playOn(one, HALL, 'rrr');
    playOn(other, HALL, 'r'.repeat(27));
    vi.advanceTimersByTime(5);
    stale.move('l');
    one.flush();
    const store = new ProgressStore(storage);
    expect(turnsIn(storage)).toEqual([4, 30]);
    store.choose(store.unfinished()[1]);
    expect(new ProgressStore(storage).open(HALL, neverRun).view.turn).toBe(30);
    store.discard(store.unfinished()[1]);
    expect(turnsIn(storage)).toEqual([30]);
  });

  test('a game goes on being saved after another tab has deleted it', () => {
    const storage = memoryStorage();
    const one = new ProgressStore(storage);
    const play = playOn(one, HALL, 'rr');
    const other = new ProgressStore(storage);
    other.discard(other.unfinished()[0]);
    expect(storage.texts.size).toBe(0);
    play.move('r');
    one.flush();
    expect(turnsIn(storage)).toEqual([3]);
  });

  test('a failed write is tried again, unasked', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    vi.spyOn(storage, 'write').mockImplementationOnce(() => {
      throw new Error('Busy.');
    });
    press(store.open(PUZZLE, neverRun), PERFECT);
    expect(store.warning).toBe('Progress is not being saved. Busy.');
    vi.advanceTimersByTime(5000);
    expect([store.warning, new ProgressStore(storage).result(PUZZLE.key).stars]).toEqual([
      undefined,
      3,
    ]);
  });

  test('a won level starts afresh, and a second game on it is unfinished', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    press(playOn(store, PUZZLE, 'lrrrr'), 'restart');
    store.flush();
    expect(turnsIn(storage)).toEqual([]);
    expect(playOn(store, PUZZLE, 'lr').moves).toBe('lr');
    expect([turnsIn(storage), store.result(PUZZLE.key).stars]).toEqual([[2], 3]);
  });

  test('undo leads back from a won level to every earlier attempt', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    press(playOn(store, PUZZLE, 'lrl'), 'restart right right right');
    store.flush();
    const play = new ProgressStore(storage).open(PUZZLE, neverRun);
    expect(play.moves).toBe('');
    press(play, 'undo undo undo undo undo');
    expect(play.moves).toBe('lrl');
  });

  test('looking back over a win writes nothing', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    const play = playOn(store, PUZZLE, 'lrrrr');
    const before = new Map(storage.texts);
    play.seek(2);
    press(store.open(PUZZLE, neverRun), 'undo undo');
    store.flush();
    expect([storage.texts, turnsIn(storage)]).toEqual([before, []]);
  });

  test.each([
    ['the same visit', (store, play) => (press(play, 'restart'), play)],
    ['a later visit', (store) => store.open(PUZZLE, neverRun)],
  ])('a game begun after a win, on %s, stays unfinished through a look at the win', (_, again) => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    const play = again(store, playOn(store, PUZZLE, 'lrrrr'));
    for (const keys of ['right left right', 'undo undo undo undo', 'redo redo redo redo']) {
      press(play, keys);
      store.flush();
    }
    expect(turnsIn(storage)).toEqual([3]);
  });

  test('on a won level, the tab that went further stands for both', () => {
    const storage = memoryStorage();
    playOn(new ProgressStore(storage), HALL, 'r'.repeat(60));
    const stores = [0, 1].map(() => new ProgressStore(storage));
    const plays = stores.map((store) => store.open(HALL, neverRun));
    for (const [tab, moves] of [15, 1].entries()) {
      for (let move = 0; move < moves; move++) plays[tab].move('r');
      stores[tab].flush();
    }
    expect(turnsIn(storage)).toEqual([15]);
  });

  test('each way of winning is kept once, however often and wherever it is played', () => {
    const storage = memoryStorage();
    const ways = ['rrr', 'lrrrr', 'arrr'];
    for (let round = 0; round < 4; round++) {
      const stores = ways.map(() => new ProgressStore(storage));
      const plays = stores.map((store) => store.open(PUZZLE, neverRun));
      plays.forEach((play, tab) => [...ways[tab]].forEach((move) => play.move(move)));
    }
    const games = new ProgressStore(storage).find('game');
    expect(games.flatMap(({ attempts }) => attempts.map(({ moves }) => moves)).sort()).toEqual(
      ways.sort(),
    );
  });

  test('a separate game leaves the one in hand, even when it is won', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    playOn(store, PUZZLE, 'lrl');
    press(store.open(PUZZLE, neverRun, { separate: true }), PERFECT);
    expect([turnsIn(storage), store.result(PUZZLE.key).stars]).toEqual([[3], 3]);
  });

  test('a win that was left before its par was known gets its stars on the next visit', async () => {
    vi.useRealTimers();
    const store = new ProgressStore(memoryStorage());
    playOn(store, COIN_BEHIND, 'lrrrr').close();
    expect(store.result(PUZZLE.key).stars).toBe(1);
    const play = store.open(COIN_BEHIND, runJob);
    await vi.waitUntil(() => play.view.par, { timeout: 60_000 });
    expect(store.result(PUZZLE.key).stars).toBe(3);
  });

  test('a win before the par is known gets its stars afterwards', async () => {
    vi.useRealTimers();
    const store = new ProgressStore(memoryStorage());
    const play = store.open(COIN_BEHIND, runJob);
    press(play, PERFECT);
    await vi.waitUntil(() => play.view.par, { timeout: 60_000 });
    expect(store.result(PUZZLE.key).stars).toBe(3);
  });

  test('watching a solution earns nothing', () => {
    const store = new ProgressStore(memoryStorage());
    const play = store.open(PUZZLE, neverRun);
    play.watch('lrrrr');
    play.seek(5);
    expect([play.view.status, store.result(PUZZLE.key)]).toEqual(['won', undefined]);
  });
});

describe('importing', () => {
  test.each([
    ['the same way', 'r'.repeat(8), [40]],
    ['another way', 'l'.repeat(8), [8, 40]],
  ])('a later, shorter game that went %s takes no move away', (_, moves, turns) => {
    const store = storeWith(HALL, 'r'.repeat(40));
    vi.advanceTimersByTime(60_000);
    expect(store.import(storeWith(HALL, moves).export())).toBe(
      'Merged 0 results, 1 saved game and 0 packs.',
    );
    expect(store.unfinished().map(({ moves }) => moves)).toEqual(turns);
  });

  test('an older copy of a won game does not make it unfinished', () => {
    const store = storeWith(PUZZLE, 'lr');
    const backup = store.export();
    playOn(store, PUZZLE, 'rrr');
    store.import(backup);
    expect(store.unfinished()).toEqual([]);
  });

  test('with storage full, it says so', () => {
    const storage = memoryStorage();
    storage.write = () => {
      throw new Error('Full.');
    };
    expect(() => new ProgressStore(storage).import(VERSION_1)).toThrow('could not be saved. Full.');
  });

  test('the order makes no difference', () => {
    const files = ['rr', 'rrr', 'lrrrr', 'l', 'lr'].map((moves) =>
      storeWith(PUZZLE, moves).export(),
    );
    const merged = (texts) => {
      const store = new ProgressStore(memoryStorage());
      for (const text of texts) store.import(text);
      return [store.export(), store.unfinished(), store.result(PUZZLE.key)];
    };
    fc.assert(
      fc.property(fc.shuffledSubarray([...files, ...files], { minLength: 10 }), (order) => {
        expect(merged(order)).toEqual(merged(files));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test('random plays, tabs, kills, failures and imports lose no move', () => {
  const levels = [corridor(4), corridor(30)];
  const action = fc.record({
    tab: fc.nat(3),
    does: fc.constantFrom(
      ...'r r r r l a restart routes save save open import kill fail clock'.split(' '),
    ),
    detail: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(action, { minLength: 20, maxLength: 120, size: 'max' }), (actions) => {
      vi.clearAllTimers();
      // Two machines, each with two tabs and the lines of moves that it has said are saved.
      const machines = [0, 1].map(() => ({ storage: memoryStorage(), saved: [] }));
      const openTab = (machine, level) => {
        const tab = { machine, writesLeft: Infinity, played: [] };
        const failing =
          (work) =>
          (...args) => {
            if (tab.writesLeft-- <= 0) throw new Error('Failed.');
            work(...args);
          };
        const { storage } = machine;
        tab.store = new ProgressStore({
          ...storage,
          write: failing(storage.write),
          remove: failing(storage.remove),
        });
        return Object.assign(tab, { play: tab.store.open(level, neverRun) });
      };
      const save = (tab) => tab.store.flush() && tab.machine.saved.push(...tab.played.splice(0));
      const tabs = [0, 1, 2, 3].map((index) => openTab(machines[index % 2], levels[0]));

      for (const { tab: index, does, detail } of actions) {
        const tab = tabs[index];
        if (does.length === 1) {
          tab.play.move(does);
          tab.played.push([tab.play.puzzle.key, tab.play.moves]);
        } else if (does === 'restart' || does === 'routes') tab.play.handle(does);
        else if (does === 'save') save(tab);
        else if (does === 'open') tab.play = tab.store.open(levels[detail % 2], neverRun);
        else if (does === 'clock') vi.setSystemTime(Date.now() + (detail - 2) * 3_600_000);
        else if (does === 'import') {
          const other = machines[(index + 1) % 2];
          tab.store.import(new ProgressStore(other.storage).export());
          tab.machine.saved.push(...other.saved);
        } else {
          tab.writesLeft = detail;
          save(tab);
          tab.writesLeft = Infinity;
          if (does === 'kill') tabs[index] = openTab(tab.machine, levels[detail % 2]);
        }
      }

      tabs.forEach(save);
      for (const { storage, saved } of machines) {
        const store = new ProgressStore(storage);
        const games = [
          ...store.unfinished().map(({ saved }) => saved),
          ...store.find('game').filter(({ won }) => won),
        ];
        const isKept = ([key, line]) =>
          games.some(
            (game) => game.key === key && game.attempts.some(({ moves }) => moves.startsWith(line)),
          );
        expect(saved.filter((line) => !isKept(line))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
