import { mutationsOf, problemsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { guards, load, render } from '../src/index.ts';

const MAP = '#P    \n     E\n#     \n';
const GUARDS = '2 3 1 U U L L\n0 5 2\n';
const both = (change) => [change(MAP), change(GUARDS)];

test.each([
  ['CRLF', ...both((text) => text.replaceAll('\n', '\r\n'))],
  ['a byte-order mark', ...both((text) => `\ufeff${text}`)],
  ['no final newline', ...both((text) => text.slice(0, -1))],
  ['empty lines at the end', ...both((text) => `${text}\n\n`)],
  ['non-breaking spaces', ...both((text) => text.replaceAll(' ', '\u00a0'))],
  ['lower case', ...both((text) => text.toLowerCase())],
  ['short rows', '#P\n     E\n#', GUARDS],
  ['guards drawn in', '#P   G\n     E\n#  g  ', GUARDS],
  ['tabs and blank lines', MAP, '\n2\t3\t1\tU\tU\tL\tL\n \n0\t5\t2'],
  ['commas', MAP, '2, 3, 1, U,U,L,L\n0,5,2,,,,\n,,,,,,'],
  ['semicolons and quotes', MAP, '"2";"3";"1";"U U L L"\n0;5;2'],
  ['whole numbers with a point', MAP, '2.0 3.00 1.0 U U L L\n0 5 2'],
  ['moves run together', MAP, '2 3 1 UULL\n0 5 2'],
])('files with %s read as clean ones', (_, map, orders) => {
  expect(game.files(load(map, orders))).toEqual([MAP, GUARDS]);
});

test('trailing spaces are floor', () =>
  expect(render(load('PE  \n ', ''))).toEqual(['PE  ', '    ']));

test.each([
  ['PxE', '', /^map:1:2: unknown tile "x"/],
  ['P\tE', '', /^map:1:2: a tab/],
  ['Escape plan\nP E', '', /^map:1:1: "Escape plan" looks like a title/],
  ['P E\n\ufffd', '', /^map:2:1: this is not UTF-8/],
  ['\n', GUARDS, /^map:1:1: the map is empty/],
  ['  E', '', /no player/],
  ['P  ', '', /no exit/],
  ['PPE', '', /^map:1:2: a second player/],
  ['PEE', '', /^map:1:3: a second exit/],
  ['PGE', '', /^map:1:2: no guard starts/],
  [GUARDS, MAP, /wrong order/],
  ['', MAP, /wrong order/],
  [MAP, `row col range moves\n${GUARDS}`, /^guards:1:1: .* looks like a header/],
  [MAP, `2024 guard roster\n${GUARDS}`, /^guards:1:6: the column must be a whole number/],
  [MAP, '3 0 1', /^guards:1:1: .* off the map/],
  [MAP, '1 -1 1', /off the map/],
  [MAP, '0 0 1', /on a wall/],
  [MAP, '0 1 1', /on the player/],
  [MAP, '1 5 1', /on the exit/],
  [MAP, '1 1 1\n\n1 1 2', /^guards:3:1: .* on the guard of line 1/],
  [MAP, '1 1 0', /^guards:1:5: the range must be 1 or more/],
  [MAP, '1 1', /^guards:1:4: the range is missing/],
  [MAP, '1 1 U D', /^guards:1:5: the range must be a whole number/],
  [MAP, '1 1 1.5', /whole number/],
  [MAP, '1 1 1 U X', /^guards:1:9: unknown move "X"/],
])('%j with %j is refused with its place and cause', (map, orders, problem) => {
  expect(problemsOf(() => load(map, orders))).toEqual([expect.stringMatching(problem)]);
});

test('problems of both files come at once', () => {
  expect(problemsOf(() => load('P?#', '0 2 1\n0 1 0'))).toHaveLength(4);
});

test('limits hold exactly', () => {
  const room = (rows) => `${'PE'.padEnd(1000)}${'\n '.repeat(rows - 1)}`;
  const crowd = (count) =>
    Array.from({ length: count }, (_, index) => `${1 + (index >> 9)} ${index % 512} 1`).join('\n');
  expect(guards(load(room(1000), crowd(1000)))).toHaveLength(1000);
  expect(() => load(room(1001), '')).toThrow('1,000,000 cells');
  expect(() => load(room(3), crowd(1001))).toThrow('1,000 guards');
  expect(guards(load(MAP, `1 1 1 ${'U '.repeat(1000)}`))).toHaveLength(1);
  expect(() => load(MAP, `1 1 1 ${'U'.repeat(1001)}`)).toThrow('1,000 moves');
  expect(() => load(MAP, '\n'.repeat(4 * 2 ** 20 + 1))).toThrow('4 MiB');
});

test('mutated files are refused with problems, or survive writing and reading', () => {
  const mutated = fc.oneof(
    fc.tuple(mutationsOf(MAP, ' #PEG\n\r\t'), fc.constant(GUARDS)),
    fc.tuple(fc.constant(MAP), mutationsOf(GUARDS, ' 0129-,;UDlr\n')),
  );
  fc.assert(
    fc.property(mutated, (files) => {
      if (problemsOf(() => load(...files)).length > 0) return;
      const [before, after] = [load(...files), load(...game.files(load(...files)))];
      expect([render(after), guards(after)]).toEqual([render(before), guards(before)]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
