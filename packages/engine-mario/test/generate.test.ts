import { describe, expect, test } from 'vitest';
import { parse } from '../src/editor/index.ts';
import { generate, grade, load, render, solve, status, step } from '../src/index.ts';

// What holds for both games is tested in the shell.

const batch = (difficulty, count, classic = false) =>
  Array.from({ length: count }, (_, seed) => generate({ seed, difficulty, classic }));

const perfectPar = (text) => solve(load(text), { allCoins: true }).moves?.length;

/** A naive player that shares no code with `grade`: it sees only the board. */
function naiveWins(state) {
  for (let turn = 0; turn < 200 && status(state) === 'playing'; turn++) {
    const rows = render(state);
    const columnOf = (tile) => Math.max(...rows.map((row) => row.indexOf(tile)));
    const attacks = rows.some((row) => /@\*|\*@/.test(row));
    state = step(state, attacks ? 'a' : columnOf('I') < columnOf('*') ? 'l' : 'r');
  }
  return status(state) === 'won';
}

describe('at difficulty 3', () => {
  const levels = batch(3, 10);

  test('the naive player fails', () => {
    for (const { files } of levels) expect(naiveWins(load(...files)), files[0]).toBe(false);
  });

  test('every coin changes the three-star run', () => {
    for (const [text] of levels.map(({ files }) => files)) {
      for (const { index } of text.matchAll(/\$/g)) {
        const without = `${text.slice(0, index)} ${text.slice(index + 1)}`;
        expect(perfectPar(without), text).not.toBe(perfectPar(text));
      }
    }
  });

  test('the solver stands on the item that the idea names', () => {
    const tiles = { 'A monster to stand on': '@', 'A coin to stand on': '$', 'Over the goal': 'I' };
    const named = levels.filter(({ idea }) => idea.name in tiles);
    expect(named.length).toBeGreaterThan(1);
    for (const { files, idea } of named) {
      let state = load(...files);
      const floors = [...solve(state, { allCoins: true }).moves].map((move) => {
        const rows = render((state = step(state, move)));
        const row = rows.findIndex((each) => each.includes('*'));
        return rows[row + 1][rows[row].indexOf('*')];
      });
      expect(floors, files[0]).toContain(tiles[idea.name]);
    }
  });
});

test.each([1, 3, 5])('a classic level of difficulty %i fits the original', (difficulty) => {
  for (const { files } of batch(difficulty, 2, true)) {
    const { classic } = parse(files);
    expect([classic.extras(), classic.files()]).toEqual([[], files]);
    const start = load(...files);
    expect(grade(start, solve(start).moves).difficulty).toBe(difficulty);
  }
});
