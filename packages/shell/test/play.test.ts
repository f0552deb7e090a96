import { afterEach, describe, expect, test, vi } from 'vitest';
import { commandFor, describeSurroundings, follow, KEYS, Play } from '../src/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { COIN_BEHIND, mario, press, prison } from './puzzles.ts';

async function settled(play) {
  await vi.waitUntil(() => play.view.par && !play.view.searching, { interval: 1, timeout: 60_000 });
  return play.view;
}

async function start(puzzle) {
  const play = new Play(puzzle, runJob);
  await settled(play);
  return play;
}

afterEach(() => vi.useRealTimers());

describe('history', () => {
  test('undo and redo, until a new move is made', async () => {
    const play = await start(COIN_BEHIND);
    expect(press(play, 'right right undo undo undo')).toMatchObject({
      turn: 0,
      canUndo: false,
      canRedo: true,
    });
    expect(press(play, 'redo redo redo')).toMatchObject({ turn: 2, canRedo: false });
    press(play, 'undo left');
    expect([play.moves, play.view.canRedo]).toEqual(['rl', false]);
  });

  test('a restart can be undone and redone, also after saving', async () => {
    const before = await start(COIN_BEHIND);
    press(before, 'right right restart left');
    const play = new Play(COIN_BEHIND, runJob, before.save());
    press(play, 'undo undo');
    expect(play.moves).toBe('rr');
    press(play, 'redo redo');
    expect(play.moves).toBe('l');
  });

  test('a loss shows its cause, takes no move and can be undone', async () => {
    const play = await start(mario(' @I', '###'));
    expect(press(play, 'right right')).toMatchObject({
      status: 'lost',
      turn: 1,
      message: { text: 'Hit a monster!' },
    });
    expect(press(play, 'undo').status).toBe('playing');
  });

  test('a key with no move says why, and spends no turn', async () => {
    const view = press(await start(prison('   \n P \n  E', '')), 'act');
    expect([view.turn, view.message.text]).toEqual([0, expect.stringContaining('bump')]);
  });
});

describe('stars', () => {
  test.each([
    ['left right right right right', 3],
    ['right right right', 2],
    ['act left right right right right', 2],
    ['act act act act left right right right right', 1],
  ])('%s earns %i', async (commands, stars) => {
    const par = { shortest: 3, perfect: 5, coins: 1 };
    expect(press(await start(COIN_BEHIND), commands)).toMatchObject({ par, stars });
  });

  test('a coin that cannot be had is not asked for', async () => {
    expect(press(await start(mario(' I$', '###')), 'right').stars).toBe(3);
  });

  test('a hint costs the third, until a restart', async () => {
    const play = await start(mario(' I', '##'));
    play.handle('hint');
    await settled(play);
    expect(press(play, 'right').stars).toBe(2);
    expect(press(play, 'undo right').stars).toBe(2);
    expect(press(play, 'restart right').stars).toBe(3);
  });
});

describe('hints', () => {
  test('lead to a shortest win, with one search', async () => {
    const run = vi.fn(runJob);
    const play = new Play(prison('P   #\n### #\nE   #', ''), run);
    while (play.view.status === 'playing') {
      play.handle('hint');
      play.handle((await settled(play)).hintedInput);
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
    press(play, 'hint');
    expect((await settled(play)).hintedInput).toBe('right');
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
    expect(press(play, 'hint').message.text).toBe('Hint: go right. A win is 4 moves away.');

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
    answers[0].answer({ result: 'solved', moves: 'rrr' });
    await new Promise(setImmediate);
    expect(answers[0].signal.aborted).toBe(true);
    expect(play.view).toMatchObject({ searching: false, hinted: false, hintedInput: undefined });
  });
});

test("the solution plays, pauses and steps, and leaves the player's game alone", async () => {
  const play = await start(COIN_BEHIND);
  press(play, 'right solution');
  expect(await settled(play)).toMatchObject({
    length: 5,
    hinted: true,
    watching: { paused: false },
  });
  vi.useFakeTimers();
  expect(press(play, 'restart right right left')).toMatchObject({
    turn: 1,
    watching: { paused: true },
  });
  press(play, 'act');
  vi.runAllTimers();
  expect(play.view).toMatchObject({ status: 'won', stars: undefined, watching: { paused: true } });
  expect(press(play, 'back')).toMatchObject({ turn: 1, status: 'playing', watching: undefined });
  expect(play.handle('back')).toBe(false);
});

test('each key has one command, whatever the case', () => {
  for (const [command, keys] of Object.entries(KEYS)) {
    for (const key of keys) expect(commandFor(key)).toBe(command);
  }
  expect([commandFor('W'), commandFor('F5')]).toEqual(['up', undefined]);
});

test('the camera stays on the board, and moves only near its edge', () => {
  const [board, window] = [
    { width: 100, height: 5 },
    { width: 10, height: 10 },
  ];
  expect(follow(board, { x: 99, y: 5 }, window)).toEqual({ x: 90, y: 0, width: 10, height: 5 });
  expect([55, 56, 57].map((x) => follow(board, { x, y: 0 }, window, { x: 50, y: 0 }).x)).toEqual([
    50, 50, 51,
  ]);
});

test('the surroundings are put in words', async () => {
  const { scene } = (await start(prison('P#  \n    \n   E', '2 1 1 L'))).view;
  expect(describeSurroundings(scene)).toBe(
    'Row 1, column 1. Left: edge. Right: wall. Above: edge. Below: floor, in range next. ' +
      'A guard 1 right and 2 down, heading left. The way out is 3 right and 2 down.',
  );
});
