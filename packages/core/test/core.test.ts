import { Readable } from 'node:stream';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTextFile, typedLines } from '../src/classic/index.ts';
import { History, LIMITS, printable, Random, readMoves, replay } from '../src/index.ts';
import { scratchFiles } from './tools.ts';

/** A game whose state is its moves, and which `!` wins. */
const spelling = {
  step: (state, move) => state + move,
  status: (state) => (state.endsWith('!') ? 'won' : 'playing'),
};

describe('History', () => {
  test('stands at the right state after any mix of moves and jumps', () => {
    const action = fc.oneof(
      fc.nat(700),
      fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 300, size: 'max' }),
    );
    fc.assert(
      fc.property(fc.array(action), (actions) => {
        const history = new History(spelling, '');
        let line = '';
        let turn = 0;
        for (const each of actions) {
          if (typeof each === 'number') history.seek((turn = Math.min(each, line.length)));
          else
            for (const move of each) {
              history.play(move);
              line = line.slice(0, turn++) + move;
            }
          expect([history.state, history.moves()]).toEqual([line.slice(0, turn), line]);
        }
      }),
      { seed: 1 },
    );
  });

  test('drops moves after the end, as a replay does', () => {
    expect(new History(spelling, '', 'ab!cd').moves()).toBe('ab!');
    expect(replay(spelling, '', 'ab!cd')).toEqual({ state: 'ab!', turns: 3 });
  });
});

describe('readMoves', () => {
  const game = { moves: { U: '', D: '' } };

  test('ignores case and spaces', () => expect(readMoves(game, ' u D\r\nd\t')).toBe('UDD'));
  test('takes lists and words', () => {
    const named = { moves: { U: 'go up', D: 'go down' } };
    expect(readMoves(named, '["U", "d"]; Up -> down, uu.')).toBe('UDUDUU');
  });
  test('names an unknown move', () =>
    expect(() => readMoves(game, 'U x')).toThrow('Move 2 is "x"'));
  test('takes no arrow for a move, and passes over none', () => {
    for (const text of ['→ → →', 'U → →', '→ U'])
      expect(() => readMoves(game, text)).toThrow('is "→"');
  });
  test('holds the limit', () => {
    expect(readMoves(game, 'U '.repeat(1_000_000))).toHaveLength(1_000_000);
    expect(() => readMoves(game, 'U'.repeat(1_000_001))).toThrow('1,000,000 moves');
  });
});

test('Random repeats for a seed, differs between seeds and covers its range', () => {
  const draw = (seed) => {
    const random = new Random(seed);
    return Array.from({ length: 60 }, () => random.between(1, 6));
  };
  expect(draw('a')).toEqual(draw('a'));
  expect(draw('a')).not.toEqual(draw('b'));
  expect(new Set(draw('a'))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test('printable leaves nothing that steers a terminal', () => {
  expect(printable('é\x1b[2J\n\x9b\u202e')).toBe('é\\u001b[2J\\u000a\\u009b\\u202e');
});

describe('readTextFile', () => {
  test('reads up to the limit and no further', () => {
    const write = scratchFiles();
    expect(readTextFile(write('a', 'x'.repeat(LIMITS.fileBytes)))).toHaveLength(LIMITS.fileBytes);
    expect(() => readTextFile(write('b', 'x'.repeat(LIMITS.fileBytes + 1)))).toThrow('4 MiB');
  });

  test('names the file and the cause', () => {
    const path = scratchFiles()('a', '');
    expect(() => readTextFile(`${path}\x1b`)).toThrow(`${path}\\u001b: no such file`);
    expect(() => readTextFile(dirname(path))).toThrow('this is a folder');
  });
});

describe('typedLines', () => {
  async function linesOf(chunks) {
    const lines = [];
    for await (const line of typedLines(Readable.from(chunks, { objectMode: false })))
      lines.push(line);
    return lines;
  }

  test('joins chunks, and needs no final newline', async () => {
    expect(await linesOf(['a', 'b\r', '\n\nc'])).toEqual(['ab', '', 'c']);
  });

  test('refuses an endless line', async () => {
    function* endless() {
      for (;;) yield 'x'.repeat(65_536);
    }
    await expect(linesOf(endless())).rejects.toThrow('4 MiB');
  });
});
