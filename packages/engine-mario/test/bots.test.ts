import { testEnv, testStates } from '@tileturn/core/testing/engine-contract';
import { expect, test } from 'vitest';
import * as env from '../src/env/index.ts';
import * as engine from '../src/index.ts';
import { levels as texts, moves } from './arbitraries.ts';

const { key, load, player, render, restore, save, score, size, step } = engine;
const { CELLS, createEnv } = env;
const levels = texts.map((text) => [text]);
const play = (state, text) => [...text].reduce(step, state);

testStates({
  engine,
  levels,
  moves,
  positionAt: (x, y, height) => ({ x, y: height - 1 - y }),
  sample: {
    url: new URL('samples/state-1.json', import.meta.url),
    board: ['   * @I', '#######'],
    win: 'nrrarr',
  },
});

const focusOf = (state) => ({ x: player(state).x, y: size(state).height - 1 - player(state).y });

const NAMES = {
  ' ': 'air',
  '#': 'wall',
  I: 'goal',
  '@': 'monster',
  $: 'coin',
  '^': 'checkpoint',
};

testEnv({
  engine,
  env,
  levels,
  focusOf,
  codesOf(state) {
    const rows = render(state);
    const focus = focusOf(state);
    // After a fall the player is below the rows.
    return (x, y) =>
      x === focus.x && y === focus.y ? CELLS.player : CELLS[NAMES[rows[y]?.[x]] ?? 'outside'];
  },
});

test('a key forgets the way, but not what is gone or saved', () => {
  const start = load(' $^ ^ \n######');
  const keyAfter = (text) => key(play(start, text));
  expect(keyAfter('lan')).toBe(key(start));
  expect(keyAfter('rl')).not.toBe(key(start));
  expect(keyAfter('rrrn')).toBe(keyAfter('rr'));
  const between = load('^*^\n###');
  expect(key(play(between, 'lrrl'))).not.toBe(key(play(between, 'rllr')));
});

test('keys and saves tell thousands of items apart', () => {
  let state = load(` ${'$'.repeat(3000)}\n${'#'.repeat(3001)}`);
  const keys = new Set();
  for (let coin = 0; coin < 3000; coin++) {
    state = step(state, 'r');
    keys.add(key(step(state, 'l')).replace(/^\d+/, ''));
  }
  expect(keys.size).toBe(3000);
  expect(score(restore(save(state)))).toBe(3000);
});

test('a coin cannot be earned twice by way of a checkpoint', () => {
  const games = createEnv({ levels: [[' ^$ I\n#####']], rewards: { coin: 1 } });
  const rewards = [...'rrnrrr'].map((move) => {
    games.step([engine.MOVES.indexOf(move)]);
    return games.rewards[0];
  });
  expect(rewards).toEqual([0, 1, -1, 1, 0, 1]);
});
