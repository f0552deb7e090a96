import { conformance, readConformance } from '@tileturn/core/testing';
import { describe, expect, test } from 'vitest';
import * as classic from '../src/classic/index.ts';
import { load, player, score, solve, status, step } from '../src/index.ts';

// The transcripts are compared in apps/cli, through the command.
describe.skipIf(!conformance)('conformance', () => {
  test('the 53 function cases', () => {
    const cases = JSON.parse(readConformance('mario/function-cases.json'));
    expect(cases).toHaveLength(53);
    for (const { function: name, test: title, args, returns, stdout = '' } of cases) {
      let printed = '';
      const call = classic[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
      const result = call(...args, (line) => (printed += `${line}\n`));
      expect([result ?? null, printed], `${name} ${title}`).toEqual([returns, stdout]);
    }
  });

  test('outcomes and shortest wins of the 120 games', () => {
    const games = JSON.parse(readConformance('mario/games.json'));
    expect(games).toHaveLength(120);
    for (const { files, moves, shortest, ...outcome } of games) {
      const end = [...moves].reduce(step, load(...files));
      const seen = { status: status(end), score: score(end), player: Object.values(player(end)) };
      expect(seen, files[0]).toMatchObject(outcome);
      const solution = solve(load(...files));
      expect(solution.moves?.length ?? solution.result, files[0]).toBe(shortest ?? 'unsolvable');
    }
  });
});
