// Here because it needs both engines. It goes through their exports, so a new one cannot be missed.

import * as mario from '@tileturn/engine-mario';
import { game as marioGame } from '@tileturn/engine-mario/game';
import * as prison from '@tileturn/engine-prison';
import { game as prisonGame } from '@tileturn/engine-prison/game';
import { describe, expect, test } from 'vitest';

const STATES = {
  mario: mario.load(' $ I\n####'),
  prison: prison.load('P  E\n\n\n    ', '3 0 1 R L'),
};
const TAKE_NO_STATE = [
  'load',
  'restore',
  'generate',
  'LevelError',
  'RestoreError',
  'cellName',
  'generateQuick',
  'search',
  'editor',
  'env',
  'exercise',
];
const SECOND_ARGUMENTS = {
  moveFor: 'left',
  grade: '',
  tileAt: { x: 0, y: 0, row: 0, col: 0 },
  wayTo: { x: 0, y: 0 },
  guardsAfter: 1,
};

describe.each([
  ['mario', mario, marioGame, STATES.prison],
  ['prison', prison, prisonGame, STATES.mario],
])('%s', async (id, engine, game, foreign) => {
  const state = STATES[id];
  const functions = Object.entries({ index: engine, game, search: await game.search() })
    .flatMap(([where, exported]) => Object.entries(exported).map((entry) => [where, ...entry]))
    .filter(([, name, value]) => typeof value === 'function' && !TAKE_NO_STATE.includes(name));
  const others = [
    JSON.parse(JSON.stringify(state)),
    structuredClone(state),
    foreign,
    undefined,
    null,
    {},
    'text',
    7,
  ];

  test.each(functions)('%s: %s refuses what is not a state', (_, name, call) => {
    const second = /step|inputFor/.test(name) ? engine.MOVES[0] : SECOND_ARGUMENTS[name];
    for (const other of others) {
      expect(() => call(other, second)).toThrow(TypeError);
      expect(() => call(other, second)).toThrow(`Expected a ${id} state`);
    }
  });
});
