import { mutationsOf, problemsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { load, render } from '../src/index.ts';

const CLEAN = '     \n  $  \n  # I\n#####\n';

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['no final newline', CLEAN.trimEnd()],
  ['blank lines at the end', `${CLEAN}\n  \n\n`],
  ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['short rows', '\n  $\n  # I\n#####'],
  ['trailing spaces', CLEAN.replaceAll('\n', '   \n')],
  ['lower case', CLEAN.toLowerCase()],
  ['the usual start marked', CLEAN.replace('  #', '* #')],
])('a file with %s reads as a clean one', (_, text) => {
  expect(render(load(text))).toEqual(['     ', '  $  ', '* # I', '#####']);
  expect(game.files(load(text))).toEqual(['\n  $\n  # I\n#####\n']);
});

test.each([
  [' x\n##', /^level:1:2: unknown tile "x"/],
  [' \x1b\n##', /^level:1:2: unknown tile "\\u001b"/],
  [' 😀\n##', /^level:1:2: unknown tile "😀"/],
  [' \tI\n###', /^level:1:2: a tab/],
  [' I\t\n###', /^level:1:3: a tab/],
  ['My first level\n I\n##', /^level:1:1: "My first level" looks like a title/],
  ['# Level 1\n I\n##', /^level:1:1: .* looks like a title/],
  ['\ufffd\ufffd \0I\0', /^level:1:1: this is not UTF-8/],
  ['', /two rows/],
  ['  I\n', /two rows/],
  ['$I\n##', /^level:1:1: .*must be air, not "\$"/],
  [' I\n*#', /^level:2:1: .*bottom row/],
  ['**\n##', /^level:1:2: a second start/],
  [undefined, /as a string/],
])('%j is refused with its place and cause', (text, problem) => {
  expect(problemsOf(() => load(text))).toEqual([expect.stringMatching(problem)]);
});

test('problems come all at once, up to 20', () => {
  expect(problemsOf(() => load('#\n#?\n#*\t#'))).toHaveLength(3);
  const withTiles = (count) => () => load(`  \n${'!%&()+,-./:;<=>?[]_{|}~'.slice(0, count)}`);
  expect(problemsOf(withTiles(23))).toHaveLength(20);
  expect(withTiles(21)).toThrow(/"{".*\nMore problems follow; these are the first 20.$/);
  expect(withTiles(20)).toThrow(/"{".*$/);
});

test('a repeated problem counts once, and hides no other', () => {
  expect(() => load(`   I\n${'%'.repeat(25)}\n#?##\n`)).toThrow(
    /^level:2:1: unknown tile "%".* \(25 times in this file\)\nlevel:3:2: unknown tile "\?"[^(]*$/,
  );
});

test('limits hold exactly', () => {
  const tall = (rows) => `${'\n'.repeat(rows - 1)}${'#'.repeat(1000)}`;
  expect(render(load(tall(1000)))).toHaveLength(1000);
  expect(() => load(tall(1001))).toThrow('1,000,000 cells');
  const padded = (bytes) => ' I\n##'.padEnd(bytes);
  expect(render(load(padded(4 * 2 ** 20)))).toEqual(['*I', '##']);
  expect(() => load(padded(4 * 2 ** 20 + 1))).toThrow('4 MiB');
  expect(() => load(' I\n##'.padEnd(3 * 2 ** 20, '\u00a0'))).toThrow('4 MiB');
});

test('a mutated level is refused with problems, or survives writing and reading', () => {
  fc.assert(
    fc.property(mutationsOf(CLEAN, ' #$@^Ii*\n\r\t'), (text) => {
      if (problemsOf(() => load(text)).length > 0) return;
      expect(render(load(...game.files(load(text))))).toEqual(render(load(text)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
