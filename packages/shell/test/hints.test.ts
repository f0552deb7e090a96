import { afterEach, expect, test, vi } from 'vitest';
import { campaign } from '../src/built-in/index.ts';
import { gameById } from '../src/index.ts';
import { Play } from '../src/play/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { hint as findHint } from '../src/analysis/hint.ts';
import { settled, start } from './play-support.ts';
import { COIN_BEHIND, mario, press, prison } from './puzzles.ts';

async function ask(play) {
  play.handle('hint');
  return settled(play);
}

async function routeOf(play) {
  while (!play.view.hintedInput) await ask(play);
  return play.view;
}

afterEach(() => vi.useRealTimers());

test.each(['mario', 'prison'])('lead to par with every coin on each %s level', async (game) => {
  for (const level of campaign(game)) {
    const play = new Play(level, runJob);
    while (play.view.status === 'playing') play.handle((await routeOf(play)).hintedInput);
    play.close();
    expect([play.view.status, play.view.turn]).toEqual(['won', level.par.perfect]);
    expect(play.score).toBeGreaterThanOrEqual(level.par.coins);
  }
});

test('nudge first, then show the route, which stays until its mark is reached', async () => {
  const play = await start(mario('$ *  I', '######'));
  expect(await ask(play)).toMatchObject({
    hint: { step: 'nudge', marks: [{ x: 0, y: 0 }] },
    hintedInput: undefined,
    message: { text: 'Hint: make for the coin 2 left.' },
  });
  expect((await ask(play)).hint.route.map(({ x }) => x)).toEqual([2, 1, 0]);
  expect(press(play, 'left').hint.route.map(({ x }) => x)).toEqual([1, 0]);
  expect(press(play, 'left').hint).toBeUndefined();
  expect(press(play, 'hint').message.text).toBe('Hint: make for the goal 5 right.');
});

test('call a wait a wait', async () => {
  const play = await start(prison('P E\n## \n## \n## ', '1 2 1 R R D D D D'));
  const texts = [];
  while (play.view.status === 'playing') {
    const { hintedInput, message } = await routeOf(play);
    texts.push(message.text);
    play.handle(hintedInput);
  }
  expect(texts.join()).toContain('wait');
  expect(texts.join()).not.toMatch(/go (up|down)/);
});

test('give waits together with the steps after them', async () => {
  const play = new Play(campaign('prison')[3], runJob);
  expect((await ask(play)).message.text).toBe(
    'Hint: wait where you are, then make for the place 8 right.',
  );
  expect((await ask(play)).message.text).toBe(
    'Hint: wait 3 times, go right 4 times, wait 3 times, then go right 4 times. A win is 21 moves away.',
  );
  while (play.view.hintedInput) play.handle(play.view.hintedInput);
  expect(play.view.turn).toBe(14);
  play.close();
});

test('name a lost coin, offer the last turn with all of them, then lead on', async () => {
  const play = await start(mario('$*    ', '###   ', '      ', '     I', '######'));
  press(play, 'right right left left');
  expect(await ask(play)).toMatchObject({
    hint: { step: 'loss', marks: [{ x: 0, y: 0 }] },
    rewindTo: 1,
    message: { text: 'The coin 1 left and 3 up is lost. All could last be had at move 1.' },
  });
});

test('never take a give-up for the end of hope', () => {
  const game = gameById('mario');
  const hintWith = (solve, moves = '') =>
    findHint({ game, search: { solve } }, { files: COIN_BEHIND.files, moves });
  const GAVE_UP = { result: 'gave-up' };
  const WIN = { result: 'solved', moves: 'rrr' };
  expect(hintWith(() => GAVE_UP)).toEqual(GAVE_UP);
  expect(hintWith((_, { allCoins }) => (allCoins ? GAVE_UP : WIN))).toEqual({
    result: 'win',
    moves: 'rrr',
    proved: false,
  });
  const byColumn = [undefined, WIN, GAVE_UP, { result: 'unsolvable' }];
  expect(hintWith(({ x }) => byColumn[x], 'rr').chance).toEqual({ turn: 0, isLast: false });
});

test('show progress, and can be cancelled', () => {
  const searches = [];
  const run = (_, signal, report) => new Promise(() => searches.push({ signal, report }));
  const play = new Play(COIN_BEHIND, run);
  play.handle('hint');
  searches[1].report({ states: 12_000, maxStates: 50_000 });
  expect(play.view.message.text).toContain('12,000');
  expect(press(play, 'back')).toMatchObject({ searching: false, hinted: false });
  expect(searches[1].signal.aborted).toBe(true);
});

test('draw progress a few times a second, however often it is reported', () => {
  vi.useFakeTimers();
  const reports = [];
  const play = new Play(COIN_BEHIND, (_, __, report) => new Promise(() => reports.push(report)));
  play.handle('hint');
  const draw = vi.fn();
  play.subscribe(draw);
  for (let states = 1; states <= 100; states++) {
    reports[1]({ states, maxStates: 100 });
    vi.advanceTimersByTime(10);
  }
  expect(draw).toHaveBeenCalledTimes(4);
  expect(play.view.message.text).toContain('76');
});

test('lead to a shortest win, with one search', async () => {
  const run = vi.fn(runJob);
  const play = new Play(prison('P   #\n### #\nE   #', ''), run);
  while (play.view.status === 'playing') {
    play.handle((await routeOf(play)).hintedInput);
  }
  expect(play.moves).toBe('RRRDDLLL');
  expect(run.mock.calls.filter(([job]) => job.kind === 'hint')).toHaveLength(1);
});

test('offer the last winnable turn when no win is left', async () => {
  // The guard walks up to the corridor from the fifth turn on, and never leaves.
  const play = await start(prison('P  E\n## #\n## #\n## #', '3 2 1 L L L L U U'));
  press(play, 'left left left left left left left left hint');
  expect((await settled(play)).rewindTo).toBe(3);
  expect(press(play, 'confirm').turn).toBe(3);
  expect((await routeOf(play)).hintedInput).toBe('right');
});

test('say so when a level cannot be won at all', async () => {
  const play = await start(mario('   ', '###'));
  press(play, 'right hint');
  expect(await settled(play)).toMatchObject({
    par: 'unsolvable',
    rewindTo: undefined,
    message: { tone: 'bad' },
  });
});

test('are ready after a pause, cost no star until shown, and are never stale', async () => {
  vi.useFakeTimers();
  const run = vi.fn(runJob);
  const play = new Play({ ...COIN_BEHIND, par: { shortest: 3, perfect: 5, coins: 1 } }, run);
  const pause = async () => {
    vi.runOnlyPendingTimers();
    await run.mock.results.at(-1).value;
    await vi.advanceTimersByTimeAsync(0);
  };
  await pause();
  play.handle('left');
  await pause();
  expect(play.view).toMatchObject({ hinted: false, hintedInput: undefined });
  expect(press(play, 'hint hint').message.text).toBe(
    'Hint: go right 4 times. A win is 4 moves away.',
  );

  play.handle('undo');
  const overtaken = pause();
  play.handle('right');
  await overtaken;
  expect(press(play, 'hint').searching).toBe(true);
});

test('never come late', async () => {
  const answers = [];
  const run = (job, signal) => new Promise((answer) => answers.push({ answer, signal }));
  const play = new Play({ ...COIN_BEHIND, par: { shortest: 3, perfect: 5, coins: 1 } }, run);
  expect(press(play, 'hint').searching).toBe(true);
  press(play, 'right');
  answers[0].answer({ result: 'win', moves: 'rrr', proved: true });
  await new Promise(setImmediate);
  expect(answers[0].signal.aborted).toBe(true);
  expect(play.view).toMatchObject({ searching: false, hinted: false, hintedInput: undefined });
});
