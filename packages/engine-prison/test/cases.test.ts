// The cases are worth as much as the mistakes that they catch. `program` is the exercise as a student
// might write it, sharing no rule with the engine, and `mistake` switches on one wrong reading.

import { expect, test } from 'vitest';
import { cases } from '../src/cases.ts';
import { load, status, step } from '../src/index.ts';

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

function program({ files: [map, orders], input }, mistake?) {
  const wrong = (name) => name === mistake;
  const rows = map.split('\n').map((row) => [...row.replace('P', ' ')]);
  const find = (mark) => ({ row: Math.floor(map.indexOf(mark) / 17), col: map.indexOf(mark) % 17 });
  const [player, exit] = [find('P'), find('E')];
  const guards = orders.split('\n').map((line) => {
    const [row, col, range, ...moves] = line.split(' ');
    return { row: +row, col: +col, range: +range, moves, made: 0 };
  });
  const same = (one, other) => one.row === other.row && one.col === other.col;
  const tile = ({ row, col }) => rows[row]?.[col] ?? '#';

  function ahead({ row, col }, move, who) {
    const [down, across] = STEPS[move];
    [row, col] = [row + (wrong('up and down are swapped') ? -down : down), col + across];
    // A negative index counts from the end in Python.
    if (wrong(`the ${who} wraps past the top and left`))
      [row, col] = [row < 0 ? 11 : row, col < 0 ? 15 : col];
    if (wrong(`the ${who} wraps past the bottom and right`)) [row, col] = [row % 12, col % 16];
    return { row, col };
  }

  function hits(guard) {
    const [down, across] = [player.row - guard.row, player.col - guard.col];
    const [far, wide] = [Math.abs(down), Math.abs(across)];
    const range = wrong('all guards have the first range') ? guards[0].range : guard.range;
    if (wrong('range is a square')) return Math.max(far, wide) <= range;
    if (wrong('range is a circle')) return Math.hypot(far, wide) <= range;
    if (wrong('range is a cross') && far > 0 && wide > 0) return false;
    if (wrong('range leaves out its end')) return far + wide < range;
    if (wrong('range is one too long')) return far + wide <= range + 1;
    if (wrong('distance is signed')) return down + across <= range;
    const between = { row: guard.row + Math.sign(down), col: guard.col + Math.sign(across) };
    if (wrong('walls give cover') && tile(between) === '#') return false;
    const facing = STEPS[guard.moves[guard.made % guard.moves.length]];
    if (wrong('a guard sees only ahead') && facing[0] * down + facing[1] * across < 0) return false;
    return far + wide <= range;
  }

  function isShot() {
    if (wrong('only the first guard shoots')) return hits(guards[0]);
    return wrong('only the last guard shoots') ? hits(guards.at(-1)) : guards.some(hits);
  }

  function moveGuards() {
    const before = guards.map(({ row, col }) => ({ row, col }));
    let order = guards;
    if (wrong('guards move in reverse order')) order = guards.toReversed();
    if (wrong('guards move in reading order'))
      order = guards.toSorted((a, b) => a.row - b.row || a.col - b.col);
    for (const guard of order) {
      const { moves } = guard;
      let index = guard.made % (wrong('guards share one index') ? guards[0].moves : moves).length;
      if (wrong('a patrol stops at its end')) index = guard.made;
      if (wrong('a patrol turns back at its end') && Math.floor(guard.made / moves.length) % 2)
        index = moves.length - 1 - index;
      if (wrong('a patrol starts at its second move')) index = (index + 1) % moves.length;
      if (!moves[index]) continue;
      const to = ahead(guard, moves[index], 'guard');
      let others = wrong('guards are blocked by where others stood') ? before : guards;
      if (wrong('guards do not block each other')) others = [];
      if (wrong('only guards that have moved block'))
        others = guards.slice(0, guards.indexOf(guard));
      const open = ` ${wrong('guards walk on the exit') ? 'E' : ''}${wrong('guards walk through walls') ? '#' : ''}`;
      const free = open.includes(tile(to)) && !others.some((other) => same(other, to));
      if (free) Object.assign(guard, to);
      if (free || !wrong('a blocked guard tries its move again')) guard.made++;
    }
  }

  function turn(move) {
    if (wrong('the start is checked') && isShot()) return 'lost';
    if (wrong('guards move first')) moveGuards();
    const to = ahead(player, move, 'player');
    const walled = tile(to) === '#' && !wrong('the player walks through walls');
    const blocked =
      walled || (guards.some((guard) => same(guard, to)) && !wrong('the player walks onto guards'));
    if (!blocked) Object.assign(player, to);
    if (blocked && wrong('a blocked move is free')) return 'playing';
    if (same(player, exit) && wrong('the exit wins at once')) return 'won';
    if (isShot() && !wrong('range counts only after the guards move')) {
      if (wrong('guards move after a shot')) moveGuards();
      return 'lost';
    }
    if (!wrong('guards move first')) moveGuards();
    if (same(player, exit) && wrong('the exit beats a last shot')) return 'won';
    if (isShot() && !wrong('range counts only before the guards move')) return 'lost';
    return same(player, exit) ? 'won' : 'playing';
  }

  function show(outcome) {
    const grid = structuredClone(rows);
    for (const { row, col } of guards) grid[row][col] = 'G';
    if (!(same(player, exit) && wrong('E hides P'))) grid[player.row][player.col] = 'P';
    return `${grid.map((row) => row.join('')).join('\n')}\n${outcome}\n`;
  }

  let shown = show('playing');
  for (const move of input.trimEnd().split('\n')) {
    shown += show(turn(move));
    if (!shown.endsWith('playing\n')) break;
  }
  return shown;
}

/** Each mistake, and the case that is named for the rule that it breaks. */
const MISTAKES = {
  'up and down are swapped': 'walk',
  'E hides P': 'exit-wins',
  'the player walks through walls': 'wall-blocks-player',
  'a blocked move is free': 'bump-spends-turn',
  'the player wraps past the top and left': 'top-left-edges-block-player',
  'the player wraps past the bottom and right': 'bottom-right-edges-block-player',
  'the player walks onto guards': 'guard-blocks-player',
  'the start is checked': 'nothing-before-first-move',
  'range leaves out its end': 'range-includes-its-end',
  'range is one too long': 'range-includes-its-end',
  'distance is signed': 'range-includes-its-end',
  'range is a square': 'range-is-a-diamond',
  'range is a circle': 'range-is-a-diamond',
  'range is a cross': 'range-is-a-diamond',
  'a guard sees only ahead': 'range-on-every-side',
  'walls give cover': 'range-passes-walls',
  'all guards have the first range': 'each-guard-has-its-range',
  'only the first guard shoots': 'each-guard-has-its-range',
  'only the last guard shoots': 'each-guard-has-its-range',
  'guards move first': 'shot-before-guards-move',
  'guards move after a shot': 'shot-before-guards-move',
  'range counts only after the guards move': 'shot-before-guards-move',
  'range counts only before the guards move': 'shot-after-guards-move',
  'the exit wins at once': 'exit-in-range',
  'the exit beats a last shot': 'shot-on-exit',
  'a patrol stops at its end': 'patrol-repeats',
  'a patrol turns back at its end': 'patrol-repeats',
  'a patrol starts at its second move': 'patrol-repeats',
  'guards share one index': 'patrols-are-separate',
  'guards walk through walls': 'wall-blocks-guard',
  'a blocked guard tries its move again': 'blocked-move-is-used-up',
  'the guard wraps past the top and left': 'edges-block-guards',
  'the guard wraps past the bottom and right': 'edges-block-guards',
  'guards walk on the exit': 'exit-blocks-guard',
  'guards do not block each other': 'guard-blocks-guard',
  'guards move in reverse order': 'first-guard-goes-first',
  'guards move in reading order': 'first-guard-goes-first',
  'guards are blocked by where others stood': 'guard-follows-guard',
  'only guards that have moved block': 'guard-waits-for-later-guard',
};

test.each(cases)('a right program passes $name, which keeps to the original', (each) => {
  expect(program(each)).toBe(each.output);
  expect(each.files[0]).toMatch(/^([ #PE]{16}\n){11}[ #PE]{16}$/);
  for (const line of each.files[1].split('\n')) expect(line).toMatch(/^\d+ \d+ \d+( [UDLR])+$/);
  // A program may wait for input until its game ends, so every game ends, and on its last move.
  const after = (moves) => status([...moves].reduce(step, load(...each.files)));
  expect(after(each.moves.slice(0, -1))).toBe('playing');
  expect(after(each.moves)).not.toBe('playing');
});

test.each(Object.entries(MISTAKES))('a program in which %s fails %s', (mistake, name) => {
  const named = cases.find((each) => each.name === name);
  expect(program(named, mistake)).not.toBe(named.output);
});
