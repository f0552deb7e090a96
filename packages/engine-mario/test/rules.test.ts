import { describe, expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { event, load, player, render, score, status, step } from '../src/index.ts';

const play = (rows, moves) => [...moves].reduce(step, load(rows.join('\n')));

describe('a move', () => {
  test.each([
    ['walks', ['  ', '##'], 'r', [1, 1], 'moved'],
    ['does not fall before it is made', ['  ', ' #'], 'a', [0, 1], 'nothing-to-attack'],
    ['climbs to the first air', ['  ', ' #', '  ', ' #', ' #', '##'], 'r', [1, 3], 'moved'],
    [
      'climbs past items and goals',
      [' ', ' I', ' ^', ' @', ' $', ' #', '##'],
      'r',
      [1, 6],
      'moved',
    ],
    ['climbs from under a ceiling', ['# ', ' #', '##'], 'r', [1, 2], 'moved'],
    ['cannot climb a wall with no air above', [' $', ' #', '##'], 'r', [0, 1], 'blocked'],
    ['stops at the left edge', ['  ', '##'], 'l', [0, 1], 'blocked'],
    ['stops at the right edge', ['  ', '##'], 'rr', [1, 1], 'blocked'],
    ['falls', ['*', '#', '#', '##'], 'r', [1, 1], 'moved'],
    ...[...'$@^I'].flatMap((tile) => [
      [`lands on ${tile}`, ['*', '#', `#${tile}`, '##'], 'r', [1, 2], 'moved'],
      [`drops through ${tile}`, [`*${tile}`, '#', '##'], 'r', [1, 1], 'moved'],
    ]),
    ['takes a coin', [' $', '##'], 'r', [1, 1], 'coin'],
    ['falls where a coin was', ['  ', '*$ ', '#$#', '###'], 'rrl', [1, 2], 'moved'],
    ['wins', [' I', '##'], 'r', [1, 1], 'goal'],
    ['dies on a monster', [' @', '##'], 'r', [1, 1], 'hit-monster'],
    ['falls out', ['   ', '# #'], 'r', [1, -1], 'fell'],
  ])('%s', (_, rows, moves, [x, y], what) => {
    const state = play(rows, moves);
    expect([player(state), event(state)]).toEqual([{ x, y }, what]);
  });
});

test('a coin counts once and is gone', () => {
  const state = play([' $ ', '###'], 'rrlr');
  expect([score(state), render(state)]).toEqual([1, ['  *', '###']]);
});

test('an attack takes the left monster first', () => {
  expect(render(play(['@*@', '###'], 'a'))[0]).toBe(' *@');
  expect(render(play(['@*@', '###'], 'aa'))[0]).toBe(' * ');
});

describe('a checkpoint', () => {
  const level = [' $^$@ @', '#######'];

  test.each(['rrrarrr', 'rrran', 'rrrarrrrarrr'])(
    'restores level, place and score after %s',
    (moves) => {
      const state = play(level, moves);
      expect([status(state), score(state), render(state)[0]]).toEqual(['playing', 1, '  *$@ @']);
    },
  );

  test('saves from a fall too', () =>
    expect(player(play([' ^  ', '## #'], 'rr'))).toEqual({ x: 1, y: 1 }));
  test('gives way to a later one', () => expect(player(play([' ^^@', '####'], 'rrr')).x).toBe(2));
  test('must exist for n to act', () => expect(player(play(level, 'rn')).x).toBe(1));
});

test('a finished state stays as it is', () => {
  for (const [tile, end] of [
    ['I', 'won'],
    ['@', 'lost'],
  ]) {
    const state = play([` ${tile} `, '###'], 'r');
    expect(status(state)).toBe(end);
    expect(step(state, 'r')).toBe(state);
  }
});

test('kept states are not changed by later moves, however many items there are', () => {
  const states = [load(` ${'$'.repeat(1500)}\n${'#'.repeat(1501)}`)];
  while (states.length <= 1500) states.push(step(states.at(-1), 'r'));
  for (const turn of [0, 15, 16, 17, 128, 129, 1024, 1025, 1500]) {
    expect(render(states[turn])[0]).toBe(`${' '.repeat(turn)}*${'$'.repeat(1500 - turn)}`);
  }
});

test('an unknown move is refused', () => expect(() => play(['  ', '##'], 'x')).toThrow(RangeError));

test('a scene shows what is in view, and the last blow', () => {
  const scene = game.scene(play([' @$ $I', '######'], 'a'));
  const { cells, sprites } = scene.look({ x: 0, y: 0, width: 3, height: 2 });
  expect(cells.map((row) => row.map(({ piece }) => piece.character).join(''))).toEqual([
    '   ',
    '###',
  ]);
  expect(sprites.map(({ piece, x }) => `${piece.id} ${x}`)).toEqual(['coin 2', 'hero 0']);
  expect(scene.event.strike).toEqual({ from: { x: 0, y: 0 }, to: { x: 1, y: 0 } });
});
