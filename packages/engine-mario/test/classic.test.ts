import { Readable } from 'node:stream';
import { scratchFiles } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as classic from '../src/classic/index.ts';
import { load, player, render, score, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

/** The game as a student would write it on the classic functions. */
function playClassic(level, actions) {
  const silent = () => {};
  let now = { level, position: [0, 1], score: 0 };
  let saved;
  for (const action of actions) {
    if (action === 'n') now = saved ?? now;
    else if (action === 'a')
      now = { ...now, level: classic.attack(now.level, now.position, silent) };
    else {
      const position = classic.move(now.level, now.position, action);
      const [tile, level] =
        position[1] < 0 ? ['@', now.level] : classic.tileStatus(now.level, position, silent);
      now = { level, position, score: now.score + Number(tile === '$') };
      if (tile === '^') saved = now;
      if (tile === 'I') return { ...now, status: 'won' };
      if (tile === '@' && !saved) return { ...now, status: 'lost' };
      if (tile === '@') now = saved;
    }
  }
  return { ...now, status: 'playing' };
}

test('the classic functions and step agree', () => {
  fc.assert(
    fc.property(levels, moves(30), (level, actions) => {
      const theirs = playClassic(level, actions);
      const state = [...actions].reduce(step, load(level));
      const { x, y } = player(state);
      expect([status(state), score(state), x, y]).toEqual([
        theirs.status,
        theirs.score,
        ...theirs.position,
      ]);
      if (y < 0) return;
      const print = vi.fn();
      classic.printLevel(theirs.level, theirs.position, print);
      expect(print).toHaveBeenCalledExactlyOnceWith(render(state).join('\n'));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('positions off the level', () => {
  for (const position of [
    [-1, 0],
    [2, 0],
    [0, 2],
    [0, -1],
  ]) {
    expect(() => classic.getTileAtPosition(' I\n##', position)).toThrow(RangeError);
  }
  expect(classic.move(' I\n##', [0, 1], 'u')).toEqual([0, 1]);
  expect(classic.move('  \n# ', [0, 1], 'r')).toEqual([1, -1]);
});

test('sizes and indexes', () => {
  expect(classic.levelSize('   \n###')).toEqual([2, 3]);
  expect(classic.positionToIndex([1, 0], [2, 3])).toBe(5);
});

test('loadLevel takes files as people save them, and names a bad one', () => {
  const write = scratchFiles();
  expect(classic.loadLevel(write('a.txt', '\ufeff\r\n *i\r\n####\r\n\r\n'))).toBe(
    '    \n  I \n####',
  );
  expect(() => classic.loadLevel(write('b.txt', ' x\n##'))).toThrow(/b\.txt:1:2: unknown tile/);
  const wide = Buffer.from('\ufeff I\n##', 'utf16le');
  expect(classic.loadLevel(write('c.txt', wide))).toBe(' I\n##');
  expect(() => classic.loadLevel(write('d.txt', wide.subarray(2)))).toThrow(/d\.txt:1:2: .*UTF-8/);
});

test('main plays on standard input', async () => {
  const path = scratchFiles()('pit.txt', '   \n# #');
  const stdin = vi.spyOn(process, 'stdin', 'get');
  onTestFinished(() => stdin.mockRestore());
  stdin.mockReturnValue(Readable.from([`${path}\nhop\n R \nr\n`], { objectMode: false }));
  const screen = [];
  await classic.main((line) => screen.push(line));
  const turn = (typed) => [
    'Score: 0',
    '*  \n# #',
    `Please enter an action (enter '?' for help): ${typed}`,
  ];
  expect(screen.slice(1)).toEqual([...turn('hop'), ...turn(' R '), 'Fell off the level!']);
});
