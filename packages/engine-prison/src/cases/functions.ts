// Calls of the exercise's class `guard`, which must work without a `game_map`, and of the one
// method of that class that a game never calls.

import type { FunctionCase } from '@tileturn/core/cases';
import { games, HEIGHT, WIDTH } from './games.ts';

/** It has two guards, in an order that is not that of the map. */
export const sample = games.find(({ name }) => name === 'first-guard-goes-first')!;

type Call = readonly [expression: string, returns: string];

function caseOf(name: string, rule: string, setup: string[], ...calls: Call[]): FunctionCase {
  return {
    name,
    group: 'functions',
    rule,
    setup: setup.join('\n'),
    calls: calls.map(([expression, returns]) => ({ expression, returns })),
  };
}

const GRID = `grid = [[' '] * ${WIDTH} for _ in range(${HEIGHT})]`;

/** Each move gets a grid of its own, as some programs draw on it. */
const moves = (...ends: string[]): Call[] =>
  ends.map((end) => ['g.move([row[:] for row in grid])', end]);

/** Only its truth is ever used, so any true or false value will do. */
const hits = (cell: string, answer: string): Call => [`bool(g.enemy_in_range(${cell}))`, answer];

// oxfmt-ignore
export const functions: readonly FunctionCase[] = [
  caseOf('get_location', 'A new guard stands at the tuple (row, col).',
    ["g = guard(3, 8, 2, ['U'])"], ['g.get_location()', '(3, 8)']),
  caseOf('move', 'A guard takes its next move, and returns the tuple (row, col) where it then stands.',
    ["g = guard(3, 8, 2, ['U', 'R', 'D', 'L'])", GRID],
    ...moves('(2, 8)', '(2, 9)', '(3, 9)'), ['g.get_location()', '(3, 9)'], ...moves('(3, 8)')),
  caseOf('move-repeats', 'After its last move, a guard begins again with its first.',
    ["g = guard(3, 8, 2, ['R', 'D'])", GRID], ...moves('(3, 9)', '(4, 9)', '(4, 10)', '(5, 10)', '(5, 11)')),
  caseOf('move-needs-a-space', 'A wall, the exit, the player or a guard blocks a move.',
    ["g = guard(3, 8, 2, ['U', 'D', 'L', 'R'])", GRID, "grid[2][8], grid[4][8], grid[3][7], grid[3][9] = '#EPG'"],
    ...moves('(3, 8)', '(3, 8)', '(3, 8)', '(3, 8)')),
  caseOf('move-is-used-up', 'A blocked move is not tried again.',
    ["g = guard(3, 8, 2, ['U', 'R'])", GRID, "grid[2][8] = '#'"], ...moves('(3, 8)', '(3, 9)', '(2, 9)')),
  caseOf('move-top-right-edges', 'The top and right edges of the grid block a move.',
    ["g = guard(0, 15, 2, ['U', 'R', 'D'])", GRID], ...moves('(0, 15)', '(0, 15)', '(1, 15)')),
  caseOf('move-bottom-left-edges', 'The bottom and left edges of the grid block a move.',
    ["g = guard(11, 0, 2, ['D', 'L', 'R'])", GRID], ...moves('(11, 0)', '(11, 0)', '(11, 1)')),
  caseOf('enemy_in_range', 'A guard hits a cell exactly its range away on every side, and none further.',
    ["g = guard(4, 9, 3, ['U'])"],
    ...['1, 9', '7, 9', '4, 6', '4, 12', '4, 10'].map((cell) => hits(cell, 'True')),
    ...['0, 9', '8, 9', '4, 5', '4, 13', '9, 4'].map((cell) => hits(cell, 'False'))),
  caseOf('enemy_in_range-is-a-diamond', 'Rows away and columns away are added.',
    ["g = guard(4, 9, 3, ['U'])"],
    hits('5, 11', 'True'), hits('2, 8', 'True'), hits('6, 11', 'False'), hits('2, 11', 'False')),
  caseOf('enemy_in_range-follows', 'The range is measured from where the guard stands now.',
    ["g = guard(4, 9, 1, ['R'])", GRID, 'g.move(grid)'], hits('4, 11', 'True'), hits('4, 8', 'False')),
  caseOf('get_guards', 'A game_map reads the files that it is given, and gives its guard objects in their order.',
    [`# guards.txt: ${sample.files['guards.txt']!.replaceAll('\n', ', then ')}`, "import os; os.replace('map.txt', 'cells.txt'); os.replace('guards.txt', 'staff.txt')",
      "m = game_map('cells.txt', 'staff.txt')"],
    ['[g.get_location() for g in m.get_guards()]', '[(4, 3), (4, 1)]']),
];
