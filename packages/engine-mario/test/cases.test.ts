// The cases are worth as much as the mistakes that they catch. `program` is the exercise as a student
// might write it, sharing no rule with the engine, and `mistake` switches on one wrong reading.

import { expect, test } from 'vitest';
import { cases } from '../src/cases.ts';
import { parse } from '../src/editor/index.ts';
import { event, load, step } from '../src/index.ts';
import { HELP_TEXT } from '../src/prompt.ts';

const ITEMS = { coin: '$', monster: '@', checkpoint: '^', goal: 'I' };

function program({ files: [text], input }, mistake?) {
  const wrong = (name) => name === mistake;
  const wrongAbout = (name, tile) =>
    Object.keys(ITEMS).some((item) => ITEMS[item] === tile && wrong(`${item} ${name}`));
  const [file, ...actions] = input.trimEnd().split('\n');
  const shown = [`Please enter the name of the level file (e.g. level1.txt): ${file}`];
  const start = {
    rows: text
      .split('\n')
      .reverse()
      .map((row) => [...row]),
    x: 0,
    y: 1,
    score: 0,
  };
  let now = structuredClone(start);
  let saved;
  const at = (x, y) => now.rows[y]?.[x];

  function restore(how) {
    const { rows, x, y, score } = structuredClone(saved);
    for (const [row, tiles] of rows.entries()) {
      for (const [col, tile] of tiles.entries())
        if (wrongAbout(`stays gone after ${how}`, tile)) tiles[col] = at(col, row);
    }
    if (wrong('dying brings the checkpoint back')) rows[y][x] = '^';
    now = { rows, x, y, score };
    if (wrong('dying returns to the start')) [now.x, now.y] = [0, 1];
    if (wrong('dying sets the score to 0')) now.score = 0;
    if (wrong('dying brings back the whole level')) now.rows = structuredClone(start.rows);
    if (wrong('a checkpoint works once')) saved = undefined;
  }

  function landing(x, y) {
    const from = y;
    if (at(x, y) === '#') {
      if (wrong('a ceiling stops a climb') && at(now.x, y + 1) === '#') return undefined;
      if (wrong('walls cannot be climbed leftward') && x < now.x) return undefined;
      if (wrong('a climb goes above the highest wall'))
        y = now.rows.findLastIndex((row) => row[x] === '#');
      while (at(x, y) !== ' ' && !wrongAbout('stops a climb', at(x, y))) y++;
      return wrong('only walls of one cell can be climbed') && y > from + 1 ? undefined : y;
    }
    if (wrongAbout('catches a player in mid-air', at(x, y))) return y;
    if (wrong('a fall passes through platforms'))
      return now.rows.findIndex((row) => row[x] !== '#');
    const isAir = (below) =>
      (wrong('what is gone is still a floor') ? start : now).rows[below][x] === ' ';
    while (isAir(y - 1) || wrongAbout('is no floor', at(x, y - 1))) {
      y--;
      if (wrong('a fall takes one cell a move')) break;
    }
    return y;
  }

  /** Gives whether the game is over. */
  function walk(x) {
    const y = landing(x, now.y);
    if (y === undefined) return false;
    [now.x, now.y] = [x, y];
    const tile = wrong('the monster underfoot kills') && at(x, y - 1) === '@' ? '@' : at(x, y);
    if (tile === '$' || (tile === '^' && wrong('a checkpoint scores'))) now.score++;
    if ('$^'.includes(tile) && !wrongAbout('is not removed', tile)) now.rows[y][x] = ' ';
    if (tile === '^' && !(saved && wrong('the first checkpoint counts')))
      saved = structuredClone(now);
    if (tile === 'I') shown.push('Congratulations! You finished the level');
    if (tile !== '@') return tile === 'I' && !wrong('play goes on after the goal');
    if (!(saved && wrong('a death with a checkpoint is silent'))) shown.push('Hit a monster!');
    if (!saved) return !wrong('play goes on after a death');
    const { score } = now;
    restore('death');
    if (wrong('dying keeps the score')) now.score = score;
    return false;
  }

  function attack() {
    let aims = [
      [-1, 0, 'left'],
      [1, 0, 'right'],
    ];
    if (wrong('an attack tries the right first')) aims.reverse();
    if (wrong('an attack only goes right')) aims = aims.slice(1);
    if (wrong('an attack reaches two cells')) aims.push([2, 0, 'right']);
    if (wrong('an attack reaches up')) aims.push([0, 1, 'right']);
    if (wrong('an attack reaches down')) aims.push([0, -1, 'right']);
    if (wrong('an attack reaches diagonally')) aims.push([1, 1, 'right']);
    const prey = wrong('an attack removes any item') ? '@$^' : '@';
    const hits = aims.filter(([x, y]) => prey.includes(at(now.x + x, now.y + y)));
    if (hits.length === 0) shown.push('No monsters to attack!');
    for (const [across, up, side] of wrong('an attack hits both sides') ? hits : hits.slice(0, 1)) {
      const [x, y] = [now.x + across, now.y + up];
      shown.push(`Attacking the monster on your ${side}!`);
      now.rows[y][x] = ' ';
      if (wrong('items fall')) [now.rows[y][x], now.rows[y + 1][x]] = [at(x, y + 1), ' '];
      if (wrong('a monster scores')) now.score++;
      if (wrong('an attack moves the player')) now.x = x;
    }
  }

  function show() {
    const rows = now.rows.map((row, y) => (y === now.y ? row.with(now.x, '*') : row).join(''));
    shown.push(
      `Score: ${now.score}`,
      ...rows.reverse().map((row) => (wrong('rows are trimmed') ? row.trimEnd() : row)),
    );
  }

  let skip = false;
  for (const action of actions) {
    if (!skip) show();
    shown.push(`Please enter an action (enter '?' for help): ${action}`);
    skip = action === '?' && wrong('the level is not shown after the help');
    if (action === 'q') {
      if (wrong('the level is shown after quitting')) show();
      break;
    }
    if (action === '?') shown.push(HELP_TEXT);
    else if (action === 'a') attack();
    else if (action === 'n') restore('n');
    else if (action === 'x' && wrong('an unknown action is an error')) shown.push('Invalid action');
    else if (action !== 'x' && walk(now.x + (action === 'r' ? 1 : -1)))
      return `${shown.join('\n')}\n`;
  }
  // It would now ask for more.
  if (actions.at(-1) !== 'q') show();
  return `${shown.join('\n')}\n`;
}

/** Each mistake, and the case that is named for the rule that it breaks. */
const MISTAKES = {
  'rows are trimmed': 'walk',
  'play goes on after the goal': 'goal-wins',
  'coin is not removed': 'coin-counts-once',
  'play goes on after a death': 'monster-kills',
  'walls cannot be climbed leftward': 'climb',
  'only walls of one cell can be climbed': 'climb-any-height',
  'a climb goes above the highest wall': 'climb-to-first-air',
  'a ceiling stops a climb': 'climb-past-ceiling',
  'a fall takes one cell a move': 'fall',
  'a fall passes through platforms': 'fall-to-first-floor',
  'the monster underfoot kills': 'item-on-item',
  'what is gone is still a floor': 'gone-item-is-air',
  'an attack moves the player': 'attack-right',
  'a monster scores': 'attack-right',
  'an attack only goes right': 'attack-left',
  'an attack tries the right first': 'attack-left-first',
  'an attack hits both sides': 'attack-left-first',
  'an attack reaches two cells': 'attack-reaches-one-cell',
  'an attack reaches up': 'attack-reaches-one-cell',
  'an attack reaches diagonally': 'attack-reaches-one-cell',
  'an attack reaches down': 'attack-misses-below',
  'an attack removes any item': 'attack-spares-items',
  'items fall': 'items-never-fall',
  'checkpoint is not removed': 'checkpoint-is-taken',
  'a checkpoint scores': 'checkpoint-is-taken',
  'dying returns to the start': 'death-restores-position',
  'dying brings the checkpoint back': 'death-restores-position',
  'a death with a checkpoint is silent': 'death-restores-position',
  'dying keeps the score': 'death-restores-score',
  'dying sets the score to 0': 'death-restores-score',
  'dying brings back the whole level': 'death-restores-score',
  'coin stays gone after death': 'death-restores-score',
  'monster stays gone after death': 'death-restores-monsters',
  'a checkpoint works once': 'checkpoint-lasts',
  'the first checkpoint counts': 'latest-checkpoint',
  'coin stays gone after n': 'reset-restores',
  'monster stays gone after n': 'reset-restores',
  'the level is not shown after the help': 'help',
  'an unknown action is an error': 'unknown-action',
  'the level is shown after quitting': 'quit',
};
for (const item of Object.keys(ITEMS)) {
  MISTAKES[`${item} stops a climb`] = `climb-past-${item}`;
  MISTAKES[`${item} is no floor`] = `land-on-${item}`;
  MISTAKES[`${item} catches a player in mid-air`] = `drop-through-${item}`;
}

test.each(cases)('a right program passes $name, which keeps to the original', (each) => {
  expect(program(each)).toBe(each.output);
  let state = load(each.files[0]);
  expect(parse(each.files).classic.extras()).toEqual([]);
  expect(
    each.input
      .split('\n')
      .slice(1)
      .join('')
      .replace(/[^rlan]/g, ''),
  ).toBe(each.moves);
  for (const move of each.moves) {
    state = step(state, move);
    expect(event(state)).not.toMatch(/blocked|no-checkpoint/);
  }
});

test.each(Object.entries(MISTAKES))('a program in which %s fails %s', (mistake, name) => {
  const named = cases.find((each) => each.name === name);
  expect(program(named, mistake)).not.toBe(named.output);
});
