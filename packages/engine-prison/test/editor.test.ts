import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { guards } from '../src/index.ts';
import { levels } from './arbitraries.ts';

const editor = await game.editor();
const brush = (character) => editor.brushes.find((each) => each.character === character);
const canvasOf = (...files) => editor.parse(files).canvas;
const paint = (files, character, x, y) => canvasOf(...files).paint(brush(character), [{ x, y }]);

/** The board in the characters of a file. */
function shown(canvas, turn = 0) {
  const { cells, sprites } = canvas.scene(turn).look({ x: 0, y: 0, ...canvas });
  const rows = cells.map((row) => row.map(({ piece }) => piece.character));
  for (const { x, y, piece } of sprites) rows[y][x] = piece.character;
  return rows.map((row) => row.join(''));
}

test('the blank level loads, and has the original size', () => {
  expect(editor.parse(editor.blank)).toMatchObject({
    problems: [],
    canvas: { width: 16, height: 12 },
  });
});

describe('painting', () => {
  test('moves the player and the exit, and keeps whatever else was typed', () => {
    const files = ['Deep escape\np?  e', 'row col\n1,2,1,ud\n'];
    expect(paint(files, 'P', 3, 1)).toEqual(['Deep escape\n ? Pe\n', files[1]]);
    expect(paint(files, 'E', 5, 1)).toEqual(['Deep escape\np?   E\n', files[1]]);
  });

  test('a wall keeps the guard under it, and floor erases first the one and then the other', () => {
    const walled = paint(['P  E', '0 2 1 L\n'], '#', 2, 0);
    expect(editor.parse(walled).problems).toMatchObject([{ part: 'guards', at: { x: 2, y: 0 } }]);
    const freed = paint(walled, ' ', 2, 0);
    expect(freed).toEqual(['P  E\n', '0 2 1 L\n']);
    expect(paint(freed, ' ', 2, 0)).toEqual(['P  E\n', '']);
  });
});

test('a text with problems is still shown, with each in its cell if it has one', () => {
  const { canvas, problems } = editor.parse(['# ?  P', '9 9 1\nnonsense\n0 3 0 R X\n']);
  expect(problems.map(({ at }) => at)).toEqual([
    { x: 2, y: 0 },
    undefined,
    undefined,
    { x: 3, y: 0 },
    { x: 3, y: 0 },
    { x: 9, y: 9 },
  ]);
  expect(shown(canvas, 1)).toEqual(['#   GP']);
  expect(canvas.scene(0).look({ x: 0, y: 0, ...canvas }).sprites[0].number).toBe(2);
  expect(canvas.cast.placesAt(1)).toEqual([undefined, { x: 4, y: 0 }]);
});

describe('guards', () => {
  const { cast } = canvasOf('P G   E', 'a header\n0,2,1,rl\n\n0;4;2\n');

  test('an edit touches only its own line', () => {
    expect(cast.add({ x: 5, y: 0 })[1]).toBe('a header\n0,2,1,rl\n\n0;4;2\n0 5 1\n');
    expect(cast.change(1, { moves: 'ud l' })[1]).toBe('a header\n0,2,1,rl\n\n0 4 2 U D L\n');
    expect(cast.change(1, { moves: 'L,L; r,R,' })[1]).toMatch(/\n0 4 2 L L R R\n$/);
    expect(cast.swap(0, 1)[1]).toBe('a header\n0;4;2\n\n0,2,1,rl\n');
    expect(cast.remove(1)[1]).toBe('a header\n0,2,1,rl\n\n');
  });

  test('a "G" in the map goes when its guard does', () => {
    expect(cast.change(0, { range: 3 })[0]).toBe('P G   E\n');
    expect(cast.change(0, { x: 3 })[0]).toBe('P     E\n');
    expect(cast.remove(0)[0]).toBe('P     E\n');
  });

  test.each([0, 1.5, NaN, 1e21])('a range of %d is refused', (range) => {
    expect(() => cast.change(0, { range })).toThrow('whole number from 1 up');
  });

  test('one more than the limit is refused', () => {
    const full = canvasOf('P E', '0 1 1\n'.repeat(1000));
    expect(() => full.cast.add({ x: 1, y: 0 })).toThrow('limit of 1,000 guards');
  });

  test('time shows a patrol drift', () => {
    const canvas = canvasOf('#   #PE', '0 3 1 R L');
    expect([0, 1, 2, 3, 4].map((turn) => canvas.cast.placesAt(turn)[0].x)).toEqual([3, 3, 2, 3, 2]);
    expect(shown(canvas, 2)).toEqual(['# G #PE']);
    expect(canvas.cast.turns()).toBe(3);
  });
});

describe('resizing', () => {
  test('moves a border with the edge', () => {
    const canvas = canvasOf('#####\n#PE #\n#   #\n#####', '');
    expect(canvas.resize({ width: 6, height: 5 })[0]).toBe(
      '######\n#PE  #\n#    #\n#    #\n######\n',
    );
    expect(canvas.resize({ width: 4, height: 3 })[0]).toBe('####\n#PE#\n####\n');
  });

  test.each([
    ['an exit', '#####\n#P E#\n#   #\n#####', '', '####\n#PE#\n#  #\n####\n'],
    ['a player', '#####\n#E P#\n#   #\n#####', '1 2 1', '####\n#E #\n# P#\n####\n'],
    ['an exit in the wall', '#####\n#P  E\n#   #\n#####', '', '####\n#P E\n#  #\n####\n'],
  ])('brings %s along when narrowing', (_, map, patrols, narrowed) => {
    expect(canvasOf(map, patrols).resize({ width: 4, height: 4 })[0]).toBe(narrowed);
  });

  test('makes room for the exit in a wall, and refuses a size that has none', () => {
    expect(canvasOf('P# E', '').resize({ width: 2, height: 1 })[0]).toBe('PE\n');
    expect(() => canvasOf('P  E', '0 1 1').resize({ width: 2, height: 1 })).toThrow('no room');
  });

  test('adds floor to an open map, and keeps guards that fall off it', () => {
    const canvas = canvasOf('PE\n  #', '1 1 1\n');
    expect(canvas.resize({ width: 4, height: 3 })[0]).toBe('PE  \n  # \n    \n');
    expect(canvas.resize({ width: 2, height: 1 })).toEqual(['PE\n', '1 1 1\n']);
    expect(() => canvas.resize({ width: 1e6, height: 2 })).toThrow('limit of 1,000,000 cells');
  });
});

test('says what the original lacks', () => {
  const extras = (...files) => editor.parse(files).classic.extras();
  expect(extras(editor.blank[0], '5 5 1 U D')).toEqual([]);
  expect(extras(editor.blank[0], '5 5 1')).toEqual(['a guard with no moves']);
  expect(extras('PE', '')).toEqual([
    'a size other than 12 rows by 16 columns',
    'an empty guards file',
  ]);
});

test('drawing what the board shows onto a blank canvas gives the same level', () => {
  const property = fc.property(levels, (original) => {
    const canvas = canvasOf(...original);
    let files = canvasOf(...editor.blank).resize(canvas);
    shown(canvas).forEach((row, y) =>
      [...row.replaceAll('G', ' ')].forEach((tile, x) => (files = paint(files, tile, x, y))),
    );
    canvas.cast.actors.forEach((actor, index) => {
      files = canvasOf(...canvasOf(...files).cast.add(actor)).cast.change(index, actor);
    });
    expect(editor.parse(files).classic.files()).toEqual(game.files(game.load(...original)));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('the guards stand where they do in play', () => {
  const property = fc.property(levels, (files) => {
    const { cast } = canvasOf(...files);
    let state = game.load(...files);
    for (let turn = 0; turn < 20 && game.status(state) === 'playing'; turn++) {
      expect(cast.placesAt(turn)).toEqual(
        guards(state).map(({ row, col }) => ({ x: col, y: row })),
      );
      state = game.step(state, 'U');
    }
  });
  fc.assert(property, { seed: 2 });
});

test('any texts can be shown, painted and resized', () => {
  const maps = mutationsOf('#####\n#P  E\n# G #\n', ' #PEG\n\t');
  const patrols = mutationsOf('2 2 1 U D\n1 3 2 L\n', '0129 -UX\n');
  const property = fc.property(maps, patrols, fc.nat(), fc.nat(), (map, patrol, across, down) => {
    const canvas = canvasOf(map, patrol);
    expect(shown(canvas, canvas.cast.turns())).toHaveLength(canvas.height);
    const [x, y] = [across % canvas.width, down % canvas.height];
    expect(paint([map, patrol], '#', x, y)[0].split('\n')[y][x]).toBe('#');
    const size = { width: 5 + (across % 7), height: 3 + (down % 5) };
    expect(canvasOf(...canvas.resize(size))).toMatchObject(size);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
