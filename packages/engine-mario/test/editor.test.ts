import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { levels } from './arbitraries.ts';

const editor = await game.editor();
const brush = (character) => editor.brushes.find((each) => each.character === character);
const parse = (text) => editor.parse([text]);
const paint = (text, character, x, y) => parse(text).canvas.paint(brush(character), [{ x, y }])[0];

/** The board in the characters of a file. */
function shown({ canvas }) {
  const { cells, sprites } = canvas.scene(0).look({ x: 0, y: 0, ...canvas });
  const rows = cells.map((row) => row.map(({ piece }) => piece.character));
  for (const { x, y, piece } of sprites) rows[y][x] = piece.character;
  return rows.map((row) => row.join(''));
}

test('the blank level loads', () => {
  expect(editor.parse(editor.blank).problems).toEqual([]);
});

describe('painting', () => {
  test('changes one character and keeps whatever else was typed', () => {
    expect(paint('My level\n ?\ti\n####', '$', 3, 0)).toBe('My $evel\n ?\ti\n####\n');
    expect(paint('\n i\n####', '@', 2, 0)).toBe('  @\n i\n####\n');
  });

  test('leaves no half of an emoji', () => {
    expect(paint(' 😀I\n####', '#', 1, 0)).toBe(' # I\n####\n');
  });

  test('moves the start, and leaves the usual one unmarked', () => {
    expect(paint(' *  \n####', '*', 3, 0)).toBe('   *\n####\n');
    expect(paint(' *  \n####', '*', 0, 0)).toBe('    \n####\n');
  });

  test('works on an empty text', () => {
    expect(paint('', '#', 0, 1)).toBe(' \n#\n');
  });
});

test('erasing the last column or row keeps the canvas, and shows that the level shrank', () => {
  expect(parse(paint(' I\n###', ' ', 2, 1)).canvas).toMatchObject({
    width: 3,
    used: { width: 2, height: 2 },
  });
  const raised = parse(paint('  I\n ##\n#  ', ' ', 0, 2));
  expect(raised.canvas).toMatchObject({ height: 3, used: { height: 2 } });
  expect(shown(raised)).toEqual(['  I', '*##', '   ']);
});

test('a text with problems is still shown, with each in its cell', () => {
  const broken = parse(' $?*\n *##');
  expect(broken.problems.map(({ at }) => at)).toEqual([
    { x: 2, y: 0 },
    { x: 1, y: 1 },
  ]);
  expect(shown(broken)).toEqual([' $ *', '  ##']);
  expect(broken.classic).toBeUndefined();
});

test('a text past the limits has a problem and no canvas', () => {
  const { problems, canvas } = parse(`${'#\n'.repeat(1001)}${'#'.repeat(1000)}`);
  expect(problems[0].message).toMatch(/limit of 1,000,000 cells/);
  expect(canvas).toBeUndefined();
});

describe('resizing', () => {
  const { canvas } = parse('$  \n  I\n## ');

  test('keeps the bottom left corner, and lays ground in new columns', () => {
    expect(canvas.resize({ width: 4, height: 4 })).toEqual(['    \n$   \n  I \n## #\n']);
    expect(canvas.resize({ width: 2, height: 2 })).toEqual([' I\n##\n']);
  });

  test('brings a start that would be cut off inside', () => {
    expect(parse('   *\n I #\n####').canvas.resize({ width: 3, height: 2 })).toEqual([
      ' I*\n###\n',
    ]);
  });

  test.each([
    [1001, 1000, '1,001 by 1,000 is over the limit of 1,000,000 cells.'],
    [3, 1, 'The height must be a whole number from 2 up.'],
    [NaN, 3, 'The width must be a whole number from 1 up.'],
  ])('refuses %d by %d', (width, height, message) => {
    expect(() => canvas.resize({ width, height })).toThrow(message);
  });
});

test('a classic file has no spaces at the ends of its rows', () => {
  expect(parse('\n i     \n###\n   \n').classic.files()).toEqual(['\n I\n###\n']);
});

test.each([
  ['   \n  I\n###', []],
  ['   \n *I\n###', ['a start marked with "*"']],
  ['   \n  I\n# #', ['a pit to fall out through']],
  ['   \n  I\n#$#', ['a pit to fall out through']],
  [' $ \n #I\n###', ['a wall with no air above it']],
  ['\nI\n   \n###', ["air at the end of row 2, which the original's loader cuts off"]],
])('what the original lacks in %j', (text, extras) => {
  expect(parse(text).classic.extras()).toEqual(extras);
});

test('painting what the board shows onto a blank canvas gives the same level', () => {
  const property = fc.property(levels, (text) => {
    const original = parse(text);
    let files = editor.parse(editor.blank).canvas.resize(original.canvas);
    shown(original).forEach((row, y) =>
      [...row].forEach((character, x) => (files = [paint(files[0], character, x, y)])),
    );
    const clean = game.files(game.load(text));
    expect(game.files(game.load(...files))).toEqual(clean);
    expect(game.files(game.load(...original.classic.files()))).toEqual(clean);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('any text can be shown and painted, and the board is what the file means', () => {
  const texts = mutationsOf('  $  \n *@^I\n## ##\n', ' #$*I\n\t');
  const property = fc.property(texts, fc.nat(), fc.nat(), (text, across, down) => {
    const { canvas, problems } = parse(text);
    const used = shown({ canvas })
      .slice(0, canvas.used.height)
      .map((row) => row.slice(0, canvas.used.width));
    if (problems.length === 0) expect(used).toEqual(game.render(game.load(text)));
    const [x, y] = [across % canvas.width, down % canvas.height];
    expect(paint(text, '$', x, y).split('\n')[y][x]).toBe('$');
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('a tab among trailing spaces is still a problem', () => {
  expect(parse(' I \t \n###').problems).toMatchObject([{ at: { x: 3, y: 0 } }]);
});
