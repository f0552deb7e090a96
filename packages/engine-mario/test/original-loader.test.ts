import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { misreadLine } from '../src/original-loader.ts';
import { drawRows } from '../src/render.ts';
import { levels } from './arbitraries.ts';
import { loadAsOriginal } from './original-loader.ts';

test("the course's loader reads our file rightly, unless we say which line it does not", () => {
  const seen = new Set();
  const property = fc.property(levels, (text) => {
    const state = game.load(text);
    const [file] = game.files(state);
    const [right, read] = [drawRows(state), loadAsOriginal(file).split('\n')];
    const line = misreadLine(state.level);
    seen.add(line === undefined);
    if (line === undefined) expect(read).toEqual(right);
    else expect(read[line - 1]).not.toBe(right[line - 1]);
    expect(game.files(game.load(file))).toEqual([file]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(seen.size).toBe(2);
});
