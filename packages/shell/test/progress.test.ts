import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { runJob } from '../src/jobs/jobs.ts';
import {
  addedPacks,
  addPack,
  checkPacks,
  deleteHoldings,
  describeUnfinished,
  endingOf,
  holdingsOf,
  isHopeless,
  keepCheckingPacks,
  levelNames,
  nextLevel,
  whatNext,
} from '../src/library/index.ts';
import { makePack } from '../src/packs/index.ts';
import { describeUnsaved, ProgressStore } from '../src/progress/index.ts';
import {
  corridor,
  HALL,
  newStore,
  playOn,
  PUZZLE,
  refuse,
  turnsIn,
  visit,
} from './progress-support.ts';
import { COIN_BEHIND, mario, neverRun, press, prison } from './puzzles.ts';
import { memoryStorage } from './support.ts';

const PERFECT = 'left right right right right';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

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
    const save = vi.spyOn(storage, 'save');
    play.move('r');
    store.flush();
    const written = save.mock.calls.flatMap(([texts]) => [...texts.values()]);
    expect(written).toEqual([expect.not.stringContaining('###')]);
    store.leave();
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

  test('a line that another tab has opened stays when its own tab goes another way', () => {
    const storage = memoryStorage();
    const one = new ProgressStore(storage);
    const play = playOn(one, HALL, 'r'.repeat(20));
    const other = new ProgressStore(storage);
    other.open(HALL, neverRun);
    other.flush();
    for (const turn of [10, 2]) {
      play.seek(turn);
      play.move('l');
      one.flush();
    }
    expect(turnsIn(storage)).toEqual([3, 20]);
  });

  test('a reloaded tab keeps its line after another has resumed it from the list', () => {
    const storage = memoryStorage();
    const [one, other] = [new ProgressStore(storage), new ProgressStore(storage)];
    playOn(one, HALL, 'r'.repeat(20));
    const branch = (turn) => {
      const play = other.open(HALL, neverRun);
      play.seek(turn);
      play.move('l');
      play.close();
      other.flush();
    };
    branch(2);
    other.choose(other.unfinished()[1]);
    branch(5);
    const reloaded = Object.assign(new ProgressStore(storage), { resumeAt: one.bookmark });
    expect(reloaded.open(HALL, neverRun).view.turn).toBe(20);
  });

  test('a game goes on being saved after another tab has deleted it', () => {
    const storage = memoryStorage();
    const one = new ProgressStore(storage);
    const play = playOn(one, HALL, 'rr');
    const other = new ProgressStore(storage);
    other.discard(other.unfinished()[0]);
    expect(turnsIn(storage)).toEqual([]);
    play.move('r');
    one.flush();
    expect(turnsIn(storage)).toEqual([3]);
  });

  test('a failed write is tried again, unasked', () => {
    const storage = memoryStorage();
    const store = new ProgressStore(storage);
    const save = vi.spyOn(storage, 'save').mockImplementation(refuse);
    press(store.open(PUZZLE, neverRun), PERFECT);
    expect(store.warning).toBe('Progress is not being saved. Full.');
    expect(describeUnsaved(store)).toBe(
      'Not saved: your result on “Test” and your game on “Test”.',
    );
    save.mockRestore();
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
    visit(new ProgressStore(storage), HALL, 'r'.repeat(60));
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
      for (const store of stores) store.leave();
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

describe('two tabs on one level', () => {
  /** Tab A has made 20 moves and is still open. Tab B has just opened the level. */
  function twoTabs() {
    const storage = memoryStorage();
    const [a, b] = [new ProgressStore(storage), new ProgressStore(storage)];
    const first = playOn(a, HALL, 'r'.repeat(20));
    vi.advanceTimersByTime(1000);
    return { storage, a, b, first, play: b.open(HALL, neverRun) };
  }

  test('undoing in one and going another way lists both lines, and each tab reloads its own', () => {
    const { storage, a, b, play } = twoTabs();
    play.seek(2);
    b.flush();
    play.move('l');
    b.flush();
    expect(turnsIn(storage)).toEqual([3, 20]);
    const reload = (store) => {
      store.leave();
      const next = Object.assign(new ProgressStore(storage), { resumeAt: store.bookmark });
      return next.open(HALL, neverRun).view.turn;
    };
    expect([reload(a), reload(b)]).toEqual([20, 3]);
  });

  test('a restart and a win in one leave the game of the other, even by the same way', () => {
    const { storage, a, b, play } = twoTabs();
    play.handle('restart');
    for (let move = 0; move < 60; move++) play.move('r');
    [a, b].forEach((store) => store.leave());
    expect(turnsIn(storage)).toEqual([20]);
  });

  test.each([
    ['goes another way', (play) => (play.seek(2), play.move('l')), [3]],
    ['restarts and wins', (play) => press(play, `restart${' right'.repeat(60)}`), []],
  ])('a player who comes back another day and %s leaves no game behind', (_, act, turns) => {
    const storage = memoryStorage();
    visit(new ProgressStore(storage), HALL, 'r'.repeat(20));
    const store = new ProgressStore(storage);
    act(store.open(HALL, neverRun));
    store.leave();
    expect(turnsIn(storage)).toEqual(turns);
  });
});

describe('a large store', () => {
  test('opening a level, and a move, read nothing of other levels', () => {
    const storage = memoryStorage();
    for (let length = 3; length < 103; length++)
      visit(new ProgressStore(storage), corridor(length), 'r');
    const read = vi.spyOn(storage, 'read');
    playOn(new ProgressStore(storage), HALL, 'r');
    expect(read.mock.calls.map(([path]) => path.split('/')[0]).sort()).toEqual(['game', 'level']);
  });

  test('a pack that does not fit holds up no win, and is stored once something is deleted', async () => {
    const storage = memoryStorage();
    const { save, texts } = storage;
    const sizeOf = (some) => [...some.values()].join('').length;
    storage.save = (added, removed) =>
      added.size > 0 && sizeOf(texts) + sizeOf(added) > 7000 ? refuse() : save(added, removed);
    const store = visit(new ProgressStore(storage), corridor(2000), 'r');
    addPack(store, makePack({ title: 'Long', author: '', levels: [corridor(2001)] }));
    visit(store, PUZZLE, 'lrrrr');
    expect(describeUnsaved(store)).toBe('Not saved: the pack “Long”.');
    expect(new ProgressStore(storage).result(PUZZLE.key).stars).toBe(3);

    const [largest, won] = holdingsOf(store, 'level');
    await deleteHoldings(store, [largest]);
    expect([store.warning, addedPacks(new ProgressStore(storage)).length]).toEqual([undefined, 1]);
    await deleteHoldings(store, [won, ...holdingsOf(store, 'pack')]);
    expect(texts.size).toBe(0);
  });

  test('a pack that is checked while it is being written is written once', async () => {
    const storage = memoryStorage();
    const writes = [];
    const save = (added, removed) =>
      new Promise((resolve) =>
        writes.push({ added, end: () => resolve(storage.save(added, removed)) }),
      );
    const store = new ProgressStore({ ...storage, save });
    addPack(store, makePack({ title: 'Long', author: '', levels: [corridor(3)] }));
    await checkPacks(store, runJob);
    writes[0].end();
    await vi.runOnlyPendingTimersAsync();
    writes[1].end();

    const typesIn = ({ added }) => [...added.keys()].map((path) => path.split('/')[0]);
    expect(writes.map(typesIn)).toEqual([['pack', 'outline', 'check'], ['check']]);
    expect(new ProgressStore(storage).find('check')).toMatchObject([{ left: 0 }]);
  });
});

test('an unfinished game is told apart by its pack, its time and its being lost', () => {
  vi.setSystemTime(new Date(2027, 0, 4, 9, 5));
  const store = newStore();
  const yard = prison('P   E\n     ', '0 3 1 L');
  const pack = makePack({ title: 'Week 1', author: '', levels: [HALL, yard] });
  addPack(store, pack);
  const [game] = visit(store, pack.levels[1], 'R').unfinished();
  expect(describeUnfinished(game, levelNames(store)(game.key))).toEqual({
    place: 'Week 1, level 2',
    standing: 'Lost after 1 move',
    time: '2027-01-04 09:05',
  });
  store.change([{ ...game.saved, lost: undefined }], [game.saved]);
  expect(store.unfinished()).toMatchObject([{ lost: true }]);
});

test('one undo takes back a walk after a reload', () => {
  const storage = memoryStorage();
  const store = new ProgressStore(storage);
  playOn(store, HALL, 'r').walkTo({ x: 9, y: 0 });
  store.leave();
  const play = new ProgressStore(storage).open(HALL, neverRun);
  expect([play.view.turn, press(play, 'undo').turn]).toEqual([9, 1]);
});

test('that a level cannot be won is found without a visit, and remembered', async () => {
  vi.useRealTimers();
  const storage = memoryStorage();
  const store = new ProgressStore(storage);
  const pack = makePack({
    title: 'Rough',
    author: '',
    levels: [corridor(1), prison('P#E', ''), corridor(2)],
  });
  const stop = keepCheckingPacks(store, runJob);
  addPack(store, pack);
  await vi.waitUntil(() => isHopeless(store, pack.levels[1].key), { timeout: 60_000 });
  stop();
  visit(store, pack.levels[0], 'r');

  const later = new ProgressStore(storage);
  expect([nextLevel(later, pack, 1).number, whatNext(later).number]).toEqual([3, 3]);
  expect(endingOf(visit(later, pack.levels[2], 'rr'), pack).heading).toBe('You finished Rough!');
});
