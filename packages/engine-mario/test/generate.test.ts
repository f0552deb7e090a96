import { Random, replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { layOut } from '../src/generator/layout.ts';
import { library } from '../src/generator/rooms.ts';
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
      expect(count(text, '@')).toBeLessThanOrEqual(7);
    }
    expect(new Set(levels.map(({ text }) => text)).size).toBe(SEEDS.length);
  });

  test('the player starts on the ground', () => {
    for (const { start } of levels) {
      const rows = render(start);
      const row = rows.findIndex((each) => each.includes('*'));
      expect(rows[row + 1][rows[row].indexOf('*')]).toBe('#');
    }
  });

  test('wins differ in more than their distances', () => {
    const shapes = new Set(levels.map(({ moves }) => moves.replace(/(.)\1+/g, '$1')));
    expect(shapes.size).toBeGreaterThanOrEqual([8, 10, 16, 22, 24][difficulty - 1]);
  });

  test('the naive player wins only at difficulty 1', () => {
    expect(levels.some(({ start }) => naiveWins(start))).toBe(difficulty === 1);
  });
});

test.each(['par', 'trapShare'])('the median %s rises with each difficulty', (measure) => {
  const medians = batches.map(({ levels }) => median(levels.map((level) => level[measure])));
  medians.slice(1).forEach((each, index) => expect(each).toBeGreaterThan(medians[index]));
});

test('some long levels have a checkpoint, which their win takes', () => {
  const saving = batches.flatMap(({ levels }) => levels).filter(({ text }) => text.includes('^'));
  expect(saving.length).toBeGreaterThan(0);
  for (const { start, moves } of saving) {
    const { checkpoint } = replay({ step, status }, start, moves).state;
    expect(solve({ ...start, ...checkpoint }).moves.length).toBeLessThan(moves.length - 20);
  }
});

describe.each([0, 1, 2, 3])('each room of tier %i', (tier) => {
  const alone = (room) =>
    layOut(/I/.test(room.join()) ? [room] : [room, library().ends[0]], 0, new Random(''));

  test('begins with a bank, and can be won with every coin', () => {
    for (const room of library().tiers[tier]) {
      expect(room[0]).toMatch(/^#+$/);
      expect(alone(room), room.join('\n')).toBeDefined();
    }
  });

  test('has the traps and needs the items that its tier promises', () => {
    for (const room of library().tiers[tier]) {
      const { start, solution } = alone(room);
      const text = render(start).join('\n');
      const needed = [...text.matchAll(/[@$]/g)].filter(({ index }) => {
        const without = `${text.slice(0, index)} ${text.slice(index + 1)}`;
        return solve(load(without)).result === 'unsolvable';
      });
      expect(needed.length, text).toBeGreaterThanOrEqual(tier - 1);
      expect(grade(start, solution).trapShare > 0, text).toBe(tier > 0);
    }
  });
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

        #
       *# #            ###
      ######             #
      ###### $  @@  $@ I #
      ####################
      "
    `);
  });

  test('at difficulty 3', () => {
    expect(drawn('2027-01-06', 3)).toMatchInlineSnapshot(`
      "

                   $
                ####### ##
                       @##
                   #######
                      $ ##
                  #####@  *
         #######  ##### ####
             ###  ##### ####
             ###  ##########
      $   I  ###  ##########
      ##########  ##########
      "
    `);
  });

  test('at difficulty 5', () => {
    expect(drawn('tileturn', 5)).toMatchInlineSnapshot(`
      "

                 #####
        ## ####  @   #
        # @      ##       $
        ####     #$     #### ###
        ## @     ##@    ####@
        ## $     ## #   #### ##
        ######   ####   ####@ #
           ###      #        ##
       *   ### ######        ##     I
      ######## ###### ######### #####
      "
    `);
  });
});
