import { afterEach, describe, expect, test, vi } from 'vitest';
import { gameById } from '../src/index.ts';
import { follow, Play } from '../src/play/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { settled, start } from './play-support.ts';
import { COIN_BEHIND, mario, press, prison } from './puzzles.ts';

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

  test.each(['left', 'restart left'])(
    '%s in an earlier attempt keeps the later ones',
    async (commands) => {
      const play = await start(COIN_BEHIND);
      press(play, `right restart act act restart undo undo undo undo ${commands}`);
      expect(play.save().attempts.map(({ moves }) => moves)).toContain('aa');
    },
  );

  test('a restart keeps undone moves, and undo returns to where it was made', async () => {
    const play = await start(COIN_BEHIND);
    expect(press(play, 'right right undo restart undo')).toMatchObject({ turn: 1, length: 2 });
  });

  test('holding undo pauses at a restart, and holding other keys repeats nothing', async () => {
    const play = await start(COIN_BEHIND);
    press(play, 'right right restart left');
    for (let count = 0; count < 5; count++) play.handle('undo', true);
    expect(play.view).toMatchObject({
      turn: 0,
      message: { text: expect.stringContaining('once more') },
    });
    expect(press(play, 'undo').turn).toBe(2);
    expect([play.handle('back', true), play.handle('restart', true), play.view.turn]).toEqual([
      true,
      true,
      2,
    ]);
  });

  test('a loss shows its cause, takes no move and can be undone', async () => {
    const play = await start(mario(' @I', '###'));
    expect(press(play, 'right right')).toMatchObject({
      status: 'lost',
      turn: 1,
      message: { text: 'You lost. A monster killed you.' },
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
    ['act act left right right right right', 2],
    ['act act act left right right right right', 1],
    ['act act act act left right right right right', 1],
  ])('%s earns %i', async (commands, stars) => {
    const par = { shortest: 3, perfect: 5, coins: 1 };
    expect(press(await start(COIN_BEHIND), commands)).toMatchObject({ par, stars });
  });

  test('a coin that cannot be had is not asked for', async () => {
    expect(press(await start(mario(' I$', '###')), 'right').stars).toBe(3);
  });

  test('those still possible fall with each mark that is passed', async () => {
    const play = await start(COIN_BEHIND);
    const possible = Array.from({ length: 7 }, () => press(play, 'act').starsPossible);
    expect(possible).toEqual([3, 3, 3, 3, 2, 2, 1]);
  });

  test('none rests on a par that is not proved', async () => {
    const play = new Play(COIN_BEHIND, async () => ({
      result: 'gave-up',
      best: 'rrr',
      shortest: 3,
    }));
    expect((await settled(play)).starsPossible).toBe(1);
    expect(press(play, 'right right right').stars).toBe(1);
    play.handle('solution');
    expect((await settled(play)).intro).toContain('not proved');
    play.close();
  });

  test('the solution at move 0 leaves a clean attempt, also days later', async () => {
    const before = await start(COIN_BEHIND);
    before.handle('solution');
    await settled(before);
    const play = new Play(COIN_BEHIND, runJob, before.save());
    expect(press(before, 'back').starsPossible).toBe(3);
    await settled(play);
    expect(press(play, 'left right right right right').stars).toBe(3);
  });

  test('help marks the attempts that undo leads back to', async () => {
    const play = await start(COIN_BEHIND);
    press(play, 'left restart solution');
    await settled(play);
    expect(press(play, 'back undo')).toMatchObject({ turn: 1, starsPossible: 2 });
    expect(press(play, 'right right right right').stars).toBe(2);
  });

  test('a win that came before the help keeps its stars, until it is changed', async () => {
    const before = await start(COIN_BEHIND);
    press(before, 'left right right right right restart hint');
    await settled(before);
    const play = new Play(COIN_BEHIND, runJob, JSON.parse(JSON.stringify(before.save())));
    await settled(play);
    expect(press(play, 'undo')).toMatchObject({ stars: 3, hinted: false, outcome: 'Perfect!' });
    expect(press(play, 'undo').starsPossible).toBe(2);
    expect(press(play, 'redo').stars).toBe(3);
    expect(press(play, 'undo right').stars).toBe(2);
  });

  test.each([
    ['lrrrr', 'which is par. Can you match it?'],
    ['rrr', 'Can you beat that?'],
  ])('their %s is a challenge: %s', async (theirs, words) => {
    const play = await start(COIN_BEHIND);
    play.challenge(theirs);
    expect(play.view.intro).toContain(words);
  });

  test.each([
    ['lrrrr', 'right right right', 'does not beat'],
    ['lrrrr', 'left right right right right', 'ties'],
    ['rrr', 'left right right right right', 'beats'],
  ])('against their %s, %s %s', async (theirs, commands, verb) => {
    const play = await start(COIN_BEHIND);
    play.challenge(theirs);
    expect(play.view.intro).toContain(`${theirs.length} moves`);
    expect(press(play, commands).outcome).toContain(`That ${verb} their`);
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
  expect(play.view.message).toMatchObject({
    text: 'The replay ends in a win. Your own game is as you left it.',
    tone: 'plain',
  });
  expect(press(play, 'back')).toMatchObject({ turn: 1, status: 'playing', watching: undefined });
  expect(play.handle('back')).toBe(false);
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
  const play = await start(prison('P#  \n    \n   E', '2 1 1 L'));
  expect(play.describe()).toBe(
    'Row 0, column 0. Left: edge. Right: wall. Above: edge. Below: floor, in range next. ' +
      'Guard 1 is 1 right and 2 down, heading left. The way out is 3 right and 2 down.',
  );
});

test('each step shows where it would land, and whether it kills', async () => {
  const play = await start(mario('   ', '  #', ' *#', ' ##'));
  expect(play.view.landings).toEqual([
    { input: 'left', x: 0, y: 4, fatal: true },
    { input: 'right', x: 2, y: 0, fatal: false },
  ]);
  expect(press(play, 'left').landings).toEqual([]);
});

test.each([COIN_BEHIND, prison('P  E', '')])(
  'a look past an edge of $game is refused',
  ({ game, files }) => {
    const scene = gameById(game).scene(gameById(game).load(...files));
    for (const [x, y] of [
      [-1, 0],
      [0, -1],
      [scene.width, 0],
      [0, scene.height],
    ])
      expect(() => scene.look({ x, y, width: 1, height: 1 })).toThrow(RangeError);
  },
);

describe('scouting', () => {
  const TWO_GUARDS = prison('P      E\n        \n        \n        ', '3 2 1 R R L L\n3 7 1');
  const guardsOf = ({ scene }) =>
    scene
      .look({ ...scene, x: 0, y: 0 })
      .sprites.flatMap(({ number, x }) => (number ? [[number, x]] : []));

  test('looks ahead without moving, until the next move', async () => {
    const play = await start(TWO_GUARDS);
    const view = press(play, 'later later later earlier');
    expect([view.ahead, view.turn, guardsOf(view)]).toEqual([
      2,
      0,
      [
        [1, 4],
        [2, 7],
      ],
    ]);
    expect([press(play, 'right').ahead, guardsOf(play.view)[0]]).toEqual([0, [1, 3]]);
  });

  test('shows one route at a time, and back hides it', async () => {
    const play = await start(TWO_GUARDS);
    const shown = [1, 2, 3, 4].map(() => press(play, 'routes').route?.points.length);
    expect(shown).toEqual([5, 1, undefined, 5]);
    expect([play.handle('back'), play.view.route, play.handle('back')]).toEqual([
      true,
      undefined,
      false,
    ]);
  });
});

describe('a walk', () => {
  test('goes round walls, and is one undo and one redo', async () => {
    const play = await start(prison('P   #\n### #\nE   #', ''));
    press(play, 'right');
    expect(play.walkTo({ x: 1, y: 2 })).toHaveLength(6);
    expect(play.moves).toBe('RRRDDLL');
    expect([press(play, 'undo').turn, press(play, 'redo').turn]).toEqual([1, 7]);
    expect(press(play, 'undo right right right down down left undo').turn).toBe(6);
  });

  test('is one undo after saving too', async () => {
    const before = await start(prison('P    E', ''));
    press(before, 'right');
    before.walkTo({ x: 4, y: 0 });
    const play = new Play(before.puzzle, runJob, JSON.parse(JSON.stringify(before.save())));
    expect([play.view.turn, press(play, 'undo').turn]).toEqual([4, 1]);
  });

  test('to the wall or edge beside the player is a wait, unless that is fatal', async () => {
    const play = await start(prison('P#  E\n     \n     ', '2 3 2 L'));
    for (const cell of [
      { x: 1, y: 0 },
      { x: 0, y: -1 },
      { x: -1, y: 0 },
    ])
      play.walkTo(cell);
    expect([play.moves, play.view.message.text]).toEqual(['RU', expect.stringContaining('fatal')]);
  });

  test.each([
    ['a guard', prison('P    E\n      \n      \n      ', '1 4 1'), { x: 5, y: 0 }, 'RRR', 'fatal'],
    ['a monster, with a checkpoint', mario(' ^ @I', '#####'), { x: 4, y: 0 }, 'rr', 'fatal'],
    ['a wall with no top', mario('  #I', '####'), { x: 3, y: 0 }, 'r', 'no plain way'],
    ['a shut room', prison('P#E', ''), { x: 2, y: 0 }, '', 'no plain way'],
  ])('stops before %s', async (_, puzzle, cell, moves, why) => {
    const play = await start(puzzle);
    play.walkTo(cell);
    expect([play.moves, play.view.message.text]).toEqual([moves, expect.stringContaining(why)]);
  });
});
