import { HIT_NEXT, HIT_NOW } from '@tileturn/core';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { event, guards, load, player, render, shooter, status, step } from '../src/index.ts';

const play = (map, orders, moves) => [...moves].reduce(step, load(map, orders));

test.each([
  ['the player moves', 'P  E', '', 'R', ' P E', 'moved'],
  ['a wall blocks, and the turn is spent', 'P#    E', '0 3 1 R', 'R', 'P#  G E', 'bumped'],
  ['so does the edge', 'P     E', '0 3 1 R', 'U', 'P   G E', 'bumped'],
  ['a guard blocks the player', 'P  E', '0 1 1 R', 'R', 'PG E', 'walked-into-range'],
  ['guards stay put after a shot', 'P    E', '0 3 2 R', 'R', ' P G E', 'walked-into-range'],
  ['a guard shoots after its move', 'P    E', '0 3 1 L', 'R', ' PG  E', 'caught'],
  ['shots pass through walls', 'P #  E', '0 3 2', 'R', ' P#G E', 'walked-into-range'],
  ['nothing is checked before the first move', 'E P  ', '0 4 2', 'L', 'EP  G', 'moved'],
  ['the exit wins, and P hides it', 'PE', '', 'R', ' P', 'escaped'],
  ['the exit is no shelter', 'PE  ', '0 3 1 L', 'R', ' PG ', 'caught'],
  ['the exit blocks a guard', 'P   E', '0 3 1 R', 'L', 'P  GE', 'bumped'],
  [
    'a guard that has yet to move blocks',
    'PE      ',
    '0 4 1 R\n0 5 1 R',
    'L',
    'PE  G G ',
    'bumped',
  ],
  ['one that has moved does not', 'PE      ', '0 5 1 R\n0 4 1 R', 'L', 'PE   GG ', 'bumped'],
  [
    'a blocked move is used up, so patrols drift',
    'PE     #',
    '0 6 1 R L',
    'LLLL',
    'PE   G #',
    'bumped',
  ],
])('%s', (_, map, orders, moves, board, what) => {
  const state = play(map, orders, moves);
  expect([render(state), event(state)]).toEqual([[board], what]);
});

test('range is counted along rows and columns together', () => {
  const map = 'P   \n\n   E';
  expect(status(play(map, '2 2 2', 'R'))).toBe('playing');
  expect(status(play(map, '2 2 3', 'R'))).toBe('lost');
});

test('a loss names the shooter, and a finished state stays as it is', () => {
  const state = play('P      E', '0 6 1\n0 2 1', 'R');
  expect([shooter(state), player(state)]).toEqual([1, { row: 0, col: 1 }]);
  expect(game.scene(state).event.strike).toEqual({ from: { x: 2, y: 0 }, to: { x: 1, y: 0 } });
  expect(step(state, 'L')).toBe(state);
});

test('kept states can be stepped again', () => {
  const start = load('P      \n      E', '0 4 1 R L L');
  const first = render(step(start, 'D'));
  [...'UUUUUUU'].reduce(step, start);
  expect(render(step(start, 'D'))).toEqual(first);
});

test('patrols stay right for 300,000 turns', () => {
  const lengths = [997, 991, 983];
  const orders = lengths.map((length, row) => `${row} 5 1 R${'L'.repeat(length - 1)}`);
  const turns = 997 * 300 + 1;
  const state = play('P   #  \nE   #  \n    #  ', orders.join('\n'), 'U'.repeat(turns));
  expect(guards(state).map(({ col }) => col)).toEqual(
    lengths.map((length) => (turns % length === 1 ? 6 : 5)),
  );
});

test('an unknown move is refused', () => expect(() => play('P E', '', 'x')).toThrow(RangeError));

test('a scene shows what is hit now and next, and the routes', () => {
  const scene = game.scene(load('P      E', '0 3 1 R L'));
  const [row] = scene.look({ x: 1, y: 0, width: 6, height: 1 }).cells;
  const both = HIT_NOW | HIT_NEXT;
  expect(row.map(({ danger }) => danger)).toEqual([0, HIT_NOW, both, both, HIT_NEXT, 0]);
  expect(scene.routes()[0].points.map(({ x }) => x)).toEqual([3, 4, 3]);
});

test('waiting takes a wall or an edge', () => {
  const start = load('   \n P \n  E', '');
  expect(game.moveFor(start, 'act')).toEqual({ refusal: expect.stringContaining('bump') });
  expect(game.moveFor(step(start, 'L'), 'act')).toEqual({ move: 'L' });
});
