import { replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { generate, grade, load, render, score, solve, status, step } from '../src/index.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

const batches = [1, 2, 3, 4, 5].map((difficulty) => ({
  difficulty,
  levels: SEEDS.map((seed) => {
    const { files, par } = generate({ seed, difficulty });
    const start = load(...files);
    const { moves } = solve(start);
    return { text: files[0], par, start, moves, ...grade(start, moves) };
  }),
}));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const count = (text, tile) => text.split(tile).length - 1;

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

describe.each(batches)('difficulty $difficulty', ({ difficulty, levels }) => {
  test('levels measure as asked, and par is the shortest win', () => {
    for (const level of levels) {
      expect([level.difficulty, level.par]).toEqual([difficulty, level.moves.length]);
    }
  });

  test('one run takes every coin and wins', () => {
    for (const { start, text } of levels) {
      const { state } = replay({ step, status }, start, solve(start, { allCoins: true }).moves);
      expect([status(state), score(state)]).toEqual(['won', count(text, '$')]);
    }
  });

  test('levels fit a terminal, hold few items and differ', () => {
    for (const { start, text } of levels) {
      expect(render(start).length).toBeLessThanOrEqual(14);
      expect(render(start)[0].length).toBeLessThanOrEqual(38);
      expect(count(text, '@') + count(text, '$')).toBeLessThanOrEqual(12);
    }
    expect(new Set(levels.map(({ text }) => text)).size).toBeGreaterThan(35);
  });

  test('the naive player wins only at difficulty 1', () => {
    expect(levels.some(({ start }) => naiveWins(start))).toBe(difficulty === 1);
  });
});

test.each(['par', 'trapShare'])('the median %s rises with each difficulty', (measure) => {
  const medians = batches.map(({ levels }) => median(levels.map((level) => level[measure])));
  medians.slice(1).forEach((each, index) => expect(each).toBeGreaterThan(medians[index]));
});

test('a number and its text are the same seed', () => {
  expect(generate({ seed: 7, difficulty: 2 })).toEqual(generate({ seed: '7', difficulty: 2 }));
});

test.each([0, 6, 2.5, NaN])('difficulty %s is refused', (difficulty) => {
  expect(() => generate({ seed: 1, difficulty })).toThrow('from 1 to 5');
});

// A change here gives everyone another daily level, and another level for each seed they shared.
describe('a seed keeps its level', () => {
  const drawn = (seed, difficulty) => `\n${generate({ seed, difficulty }).files[0]}`;

  test('at difficulty 1', () => {
    expect(drawn('', 1)).toMatchInlineSnapshot(`
      "

         I   $
         ########
                #
       *   @    #
      ###########
      ###########  ##
      "
    `);
  });

  test('at difficulty 3', () => {
    expect(drawn('2027-01-06', 3)).toMatchInlineSnapshot(`
      "

         $     I
         #######
           #
          @
        ###            $
          ######### ####
                  #  #
                   @ #
                 ####     $
                 ###########   *
        ######   ################
      "
    `);
  });

  test('at difficulty 5', () => {
    expect(drawn('tileturn', 5)).toMatchInlineSnapshot(`
      "

               $             $
               ########### @######
                 #         @        I
                  @      ###       @#  $
                  #####    #     ########
         ##########        #           #
           #            ####           #
          @                     #########
        ###  *                  #########
        ############### ####  ###########
      "
    `);
  });
});
