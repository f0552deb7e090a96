// Games that show each rule of the original program, and meet nothing that it leaves open: every map
// is 12 by 16, and has a guard, and every guard has moves. Every game ends on its last move.
//
// No game shows that the player blocks a guard. A player next to one is shot before it moves.

import type { GameCase } from '@tileturn/core/cases';
import { load, render, status, step } from '../state.ts';

export const [HEIGHT, WIDTH] = [12, 16];

/** `rows` are the map's top left corner, and walls fill the rest. */
function caseOf(
  name: string,
  rule: string,
  rows: string[],
  guards: string[],
  moves: string,
): GameCase {
  const map = Array.from({ length: HEIGHT }, (_, row) => (rows[row] ?? '').padEnd(WIDTH, '#'));
  // The course's own files have no final newline, and some programs rely on that.
  const files = { 'map.txt': map.join('\n'), 'guards.txt': guards.join('\n') };
  const states = [load(files['map.txt'], files['guards.txt'])];
  for (const move of moves) states.push(step(states.at(-1)!, move));
  const screens = states.map((state) => [...render(state), status(state), ''].join('\n'));
  return { name, group: 'game', rule, files, moves, input: [...moves], screens };
}

/** Floor to the map's bottom and right edges. */
const OPEN = Array<string>(HEIGHT).fill(' '.repeat(WIDTH));

// Row 0 is wall, and so is column 0, unless a case is about the edge.
// oxfmt-ignore
export const games: readonly GameCase[] = [
  caseOf('walk', 'U, D, L and R move the player one cell.',
    ['', '#P   E', '#    #', '', '', '#  '], ['5 1 1 R L'], 'DRULRRRR'),
  caseOf('exit-wins', 'A player who ends a turn on the exit, in nobody\'s range, has won. P hides E.',
    ['', '#P E', '', '', '#  '], ['4 1 1 R L'], 'RR'),
  caseOf('wall-blocks-player', 'A wall blocks the player.',
    ['', '#P# E', '#    ', '', '', '#  '], ['5 1 1 R L'], 'RDRRRU'),
  caseOf('bump-spends-turn', 'A blocked move is still a turn, so the guards move.',
    ['', '#P E', '', '', '#    '], ['4 1 1 R R R L L L'], 'UULRR'),
  caseOf('top-left-edges-block-player', 'The top and left edges of the map block the player.',
    ['P E'.padEnd(WIDTH), ...OPEN.slice(1)], ['5 5 1 R L'], 'ULRR'),
  caseOf('bottom-right-edges-block-player', 'The bottom and right edges of the map block the player.',
    [...OPEN.slice(1), 'E P'.padStart(WIDTH)], ['5 5 1 R L'], 'DRLL'),
  caseOf('guard-blocks-player', 'A guard blocks the player, who is then in its range.',
    ['', '#P   E'], ['1 2 1 R'], 'R'),

  caseOf('nothing-before-first-move', 'A player who starts in range may still step out of it.',
    ['', '#E P   '], ['1 4 1 R L'], 'LL'),
  caseOf('range-includes-its-end', 'A guard hits a cell exactly its range away, and none further.',
    ['', '#P     E'], ['1 6 3 U'], 'RR'),
  caseOf('range-is-a-diamond', 'Rows away and columns away are added: the corners of the square are safe.',
    ['', '#P    E', '#     #', '#     #'], ['3 5 3 D'], 'RRR'),
  caseOf('range-on-every-side', 'A guard hits behind itself too.',
    ['', '#P    E', '#     #', '#     #'], ['1 5 3 R'], 'DRR'),
  caseOf('range-passes-walls', 'Walls give no cover.',
    ['', '#P    E', '', '### #'], ['3 3 2 U'], 'RR'),
  caseOf('each-guard-has-its-range', 'Every guard counts, each with its own range.',
    ['', '#P      E', '', '## ####', '#### ## #'], ['3 2 1 U', '4 7 4 U', '4 4 2 U'], 'RRRRR'),
  caseOf('any-number-of-guards', 'The last of many guards moves and shoots as the first does.',
    ['', '#P      E', '', '', '#        '], ['4 1 1 R L', '4 3 1 R L', '4 5 1 R L', '4 7 1 R L', '1 7 1 L'], 'RRR'),
  caseOf('shot-before-guards-move', 'A player who steps into range has lost, and the guards do not move.',
    ['', '#P     E'], ['1 3 1 R'], 'R'),
  caseOf('shot-after-guards-move', 'A guard that steps into range shoots in the same turn.',
    ['', '#P     E'], ['1 4 1 L'], 'R'),
  caseOf('exit-in-range', 'A player who steps on the exit in a guard\'s range has lost.',
    ['', '#P E   '], ['1 4 1 U R'], 'RR'),
  caseOf('shot-on-exit', 'The guards move once more after the player reaches the exit, and can still shoot.',
    ['', '#P E   '], ['1 6 1 L'], 'RR'),

  caseOf('patrol-repeats', 'A guard takes its moves in order, and then again from the first.',
    ['', '#P E', '', '', '#     ', '#     '], ['4 1 1 R D R U L'], 'UUUUUUURR'),
  caseOf('patrols-are-separate', 'Each guard goes round its own list, whatever its length.',
    ['', '#P E', '', '', '#    ', '', '#    '], ['4 1 1 R L', '6 1 1 R R L'], 'UUUUURR'),
  caseOf('wall-blocks-guard', 'A wall blocks a guard.',
    ['', '#P E', '', '', '#  # '], ['4 1 1 R'], 'URR'),
  caseOf('blocked-move-is-used-up', 'A blocked guard loses that move, so its patrol can drift for good.',
    ['', '#P E', '', '', '#     '], ['4 4 1 R R L L'], 'UUUUUURR'),
  caseOf('edges-block-guards', 'The edges of the map block a guard.',
    [...OPEN.slice(7), '      P E'.padEnd(WIDTH), ...OPEN.slice(6)], ['0 0 1 U L', '11 15 1 D R'], 'RR'),
  caseOf('exit-blocks-guard', 'A guard cannot step on the exit.',
    ['', '#P  E   '], ['1 5 1 L R R L L'], 'RRR'),
  caseOf('guard-blocks-guard', 'A guard cannot step where another stands, so two that meet do not pass.',
    ['', '#P E', '', '', '#    '], ['4 1 1 R', '4 4 1 L'], 'URR'),
  caseOf('first-guard-goes-first', 'Guards move in file order, so the first gets a cell that two want.',
    ['', '#P E', '', '', '#   '], ['4 3 1 L', '4 1 1 R'], 'RR'),
  caseOf('guard-follows-guard', 'A guard may enter the cell that an earlier one has just left.',
    ['', '#P E', '', '', '#     '], ['4 2 1 R', '4 1 1 R'], 'RR'),
  caseOf('guard-waits-for-later-guard', 'A guard is blocked by a later one that has yet to move away.',
    ['', '#P E', '', '', '#     '], ['4 1 1 R', '4 2 1 R'], 'RR'),
];
