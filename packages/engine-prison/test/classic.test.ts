import { scratchFiles } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameMap, Guard } from '../src/classic/index.ts';
import { guards, load, render, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

test('the classic classes and step agree', () => {
  const write = scratchFiles();
  fc.assert(
    fc.property(levels, moves(40), ([mapText, guardsText], directions) => {
      const map = new GameMap(write('map.txt', mapText), write('guards.txt', guardsText));
      let state = load(mapText, guardsText);
      for (const direction of directions) {
        map.updatePlayer(direction);
        if (!map.playerLoses()) map.updateGuards();
        state = step(state, direction);
        expect(map.getGrid().map((row) => row.join(''))).toEqual(render(state));
        expect(map.getGuards().map((guard) => guard.getLocation())).toEqual(
          guards(state).map(({ row, col }) => [row, col]),
        );
        expect(map.playerLoses() ? 'lost' : map.playerWins() ? 'won' : 'playing').toBe(
          status(state),
        );
        if (status(state) !== 'playing') break;
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a guard needs no map, and only ever steps onto a space', () => {
  const guard = new Guard(1, 1, 2, ['U', 'L', 'D', 'R', 'R']);
  const grid = [[...' # '], [...'P  '], [...' E ']];
  expect([1, 2, 3, 4, 5].map(() => guard.move(grid).join())).toEqual([
    '1,1',
    '1,1',
    '1,1',
    '1,2',
    '1,2',
  ]);
  expect([guard.enemyInRange(0, 1), guard.enemyInRange(0, 0)]).toEqual([true, false]);
  expect(new Guard(1, 1, 1, []).move(grid)).toEqual([1, 1]);
  expect(() => new Guard(1, 1, 1, ['X'])).toThrow('Unknown move');
});

test('the exit shows again once the player has left it', () => {
  const write = scratchFiles();
  const map = new GameMap(write('map.txt', 'PE '), write('guards.txt', ''));
  map.updatePlayer('R');
  expect(map.getGrid()).toEqual([[...' P ']]);
  map.updatePlayer('R');
  expect(map.getGrid()).toEqual([[...' EP']]);
});

test('errors name the file and the cause', () => {
  const write = scratchFiles();
  const map = write('cells.txt', 'P E');
  expect(() => new GameMap(map, write('men.txt', '0 1 0'))).toThrow(/men\.txt:1:5: the range/);
  expect(() => new GameMap(map, `${map}.gone`)).toThrow(/cells\.txt\.gone: no such file/);
});
