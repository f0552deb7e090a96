import { DIFFICULTIES, replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import {
  generate,
  grade,
  guards,
  load,
  player,
  render,
  solve,
  status,
  step,
} from '../src/index.ts';

const SEEDS = 25;

const batches = DIFFICULTIES.map((difficulty) => ({
  difficulty,
  levels: Array.from({ length: SEEDS }, (_, seed) => {
    const { files, par } = generate({ seed, difficulty });
    const start = load(...files);
    const { moves } = solve(start);
    return { files, par, start, moves, ...grade(start, moves) };
  }),
}));

describe.each(batches)('difficulty $difficulty', ({ difficulty, levels }) => {
  test('is won in par moves, and measures as asked', () => {
    for (const level of levels) {
      const { state, turns } = replay({ step, status }, level.start, level.moves);
      expect([status(state), turns, level.difficulty]).toEqual(['won', level.par, difficulty]);
    }
  });

  test('takes longer than the same map without guards', () => {
    for (const { files, par } of levels) {
      expect(par).toBeGreaterThan(solve(load(files[0], '')).moves.length);
    }
  });

  test('fits a terminal, and differs from seed to seed', () => {
    for (const { start } of levels) {
      expect(render(start).length).toBeLessThanOrEqual(15);
      expect(render(start)[0].length).toBeLessThanOrEqual(30);
    }
    expect(new Set(levels.map(({ files }) => files[0])).size).toBe(SEEDS);
  });

  test('leaves the start safe for ever, with patrols that never drift', () => {
    for (const { start } of levels) {
      const bump = [...'UDLR'].find((move) => step(start, move).event === 'bumped');
      const { state } = replay({ step, status }, start, bump.repeat(240));
      expect([status(state), player(state)]).toEqual(['playing', player(start)]);
      expect(guards(state)).toEqual(guards(start));
    }
  });
});

test.each(['par', 'trapShare'])('the median %s rises with each difficulty', (measure) => {
  const medians = batches.map(
    ({ levels }) => levels.map((level) => level[measure]).sort((a, b) => a - b)[SEEDS >> 1],
  );
  medians.slice(1).forEach((median, lower) => expect(median).toBeGreaterThan(medians[lower]));
});

test.each([0, 6, 2.5, NaN])('difficulty %s is refused', (difficulty) => {
  expect(() => generate({ seed: 1, difficulty })).toThrow('from 1 to 5');
});

// People share seeds, and the daily level must be the same for everyone.
test('seeds keep their levels', () => {
  const pinned = [1, 3, 5].map((difficulty) => generate({ seed: 'pinned', difficulty }));
  expect(pinned.map(({ files, par }) => `\n${files.join('')}par ${par}\n`).join(''))
    .toMatchInlineSnapshot(`
    "
    ###############
    #     # # # #P#
    # ### # # # # #
    E ### #       #
    # ### ### #####
    # ### #       #
    # ### # ##### #
    # ###   #   # #
    # ### # # ### #
    #     #       #
    ###############
    7 7 1 D D R R R R R R U U U U L L L L L L D D
    7 13 1 U U L L L L L L D D D D R R R R R R U U
    9 5 1 U U U U U U U U L L L L D D D D D D D D R R R R
    1 1 1 D D D D D D D D R R R R U U U U U U U U L L L L
    par 30

    #################
    #         #     #
    #         # # # #
    #           # # #
    #         # ### #
    #         #     #
    # ########### ###
    #         # # # #
    # ####### # # # #
    # ####### #     #
    # ####### # # # #
    #         #P# # #
    #######E#########
    5 12 1 L U U U U R R R R D D D D L L L
    1 14 1 R D D D D L L L L U U U U R R R
    4 3 1 U U D D
    11 1 2 U U U U D D D D
    par 47

    #######################
    #     #               #
    #     # ##### # #   # #
    #       ##### #       #
    #     # ##### #       #
    #     # ##### #       #
    #     # ##### # #   # #
    #     #       #       #
    #     ######### #######
    #     #         #     #
    ### ### ####### # # # #
    # # # # #######       #
    # # # # ####### # # # #
    #P    #         #     #
    ###################E###
    6 4 2 D D L L U U R R
    3 13 2 U U D D D D D D U U U U
    4 18 2 L L L R R R R R R L L L
    10 15 1 U L L L L L L L L D D D D R R R R R R R R U U U
    12 7 1 D R R R R R R R R U U U U L L L L L L L L D D D
    12 21 1 D L L L L U U U U R R R R D D D
    10 17 1 U R R R R D D D D L L L L U U U
    par 63
    "
  `);
});
