import assert from 'node:assert/strict';
import { replay } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';
import { optionalMonsters, yard } from '../levels.ts';
import { medians } from '../measure.ts';
import { PATH_FINDERS } from '../peers/path-finders.ts';
import { OutOfTime, TimeGrid } from '../peers/time-grid.ts';
import { lead, type Row } from '../report.ts';

const PRISONS = [
  { height: 12, width: 16, guards: 3, levels: 50, target: 2 },
  { height: 48, width: 48, guards: 16, levels: 8, target: 10 },
  { height: 200, width: 200, guards: 100, levels: 1, target: 10 },
];

export async function* solve(seed: string): AsyncIterable<Row> {
  for (const { height, width, guards, levels: count, target } of PRISONS) {
    const levels = Array.from({ length: count }, (_, index) =>
      yard(`${seed}${index}`, height, width, guards),
    );
    const pars = levels.map((files) => {
      const start = prison.load(...files);
      const moves = movesOf(prison.solve(start));
      assert.equal(prison.status(replay(prison, start, moves).state), 'won');
      return moves.length;
    });
    async function time(find: (files: [string, string]) => number): Promise<number> {
      const all = (): void =>
        levels.forEach((files, index) => assert.equal(find(files), pars[index]));
      try {
        return (await medians({ all }, { iterations: 1 })).all / count;
      } catch (error) {
        if (error instanceof OutOfTime) return Infinity;
        throw error;
      }
    }

    const ours = await time((files) => movesOf(prison.solve(prison.load(...files))).length);
    for (const guided of [false, true]) {
      const times: Record<string, number> = { ours };
      for (const [name, find] of Object.entries(PATH_FINDERS)) {
        times[name] = await time((files) => find(new TimeGrid(...files, guided)));
      }
      yield guided
        ? lead('The same, with our estimate lent to the peers', times)
        : lead(`Prison \`load\` + \`solve\`, ${height}×${width}, ${guards} guards`, times, target);
    }
  }

  const files = optionalMonsters(seed, 16);
  const par = breadthFirst(mario.load(...files));
  const times = await medians(
    {
      ours: () => assert.equal(movesOf(mario.solve(mario.load(...files))).length, par),
      'breadth-first search': () => assert.equal(breadthFirst(mario.load(...files)), par),
    },
    { iterations: 3 },
  );
  yield lead('Mario `load` + `solve`, 16 optional monsters', times, 100);
}

function movesOf(solution: mario.Solution): string {
  assert(solution.result === 'solved');
  return solution.moves;
}

/** Keyed on the state's own fields, which is the fastest way; 16 items fit in one number. */
function breadthFirst(start: mario.State): number {
  const seen = new Set<number>();
  for (let layer = [start], moves = 1; layer.length > 0; moves++) {
    const next: mario.State[] = [];
    for (const state of layer) {
      for (const move of 'rla') {
        const after = mario.step(state, move);
        if (mario.status(after) === 'won') return moves;
        const key = ((after.gone as number) << 12) | (after.x << 2) | after.y;
        if (mario.status(after) === 'playing' && seen.size < seen.add(key).size) next.push(after);
      }
    }
    layer = next;
  }
  throw new Error('The level cannot be won.');
}
