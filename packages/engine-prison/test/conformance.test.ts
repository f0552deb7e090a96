import { conformance, readConformance } from '@tileturn/core/testing';
import { describe, expect, test } from 'vitest';
import { guards, load, player, solve, status, step } from '../src/index.ts';

const open = (prefix) =>
  load(...['map', 'guards'].map((part) => readConformance(`prison/${prefix}${part}.txt`)));
const play = (state, moves) => [...moves].reduce(step, state);

describe.skipIf(!conformance)('conformance', () => {
  test("the course's level", () => {
    expect(status(play(open(''), 'UUUULRRRRRRRRURUUUURRRR'))).toBe('won');
    expect(status(play(open(''), 'UUUURRR'))).toBe('playing');
    expect(status(play(open(''), 'UUUURRRR'))).toBe('lost');
    expect(solve(open('')).moves).toHaveLength(23);
  });

  test('the ragged level', () => expect(status(play(open('ragged-'), 'D'))).toBe('won'));

  test('outcomes and shortest wins of the 120 games', () => {
    const games = JSON.parse(readConformance('prison/games.json'));
    expect(games).toHaveLength(120);
    const pair = ({ row, col }) => [row, col];
    for (const { files, moves, shortest, ...outcome } of games) {
      const end = play(load(...files), moves);
      expect({
        status: status(end),
        player: pair(player(end)),
        guards: guards(end).map(pair),
      }).toEqual(outcome);
      const solution = solve(load(...files));
      expect(solution.moves?.length ?? solution.result, files[0]).toBe(shortest ?? 'unsolvable');
    }
  });
});
