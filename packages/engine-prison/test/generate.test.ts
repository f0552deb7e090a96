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
      ###########E###
      # # # #P#     #
      # # # # # ### #
      #       # ### #
      # ####### ### #
      #       # ### #
      #       # ### #
      #         ### #
      #       # ### #
      #       #     #
      ###############
      7 7 1 L L L L L L D D R R R R R R U U
      9 1 1 R R R R R R U U L L L L L L D D
      7 13 1 D D L L L L U U U U U U U U R R R R D D D D D D
      3 9 1 U U R R R R D D D D D D D D L L L L U U U U U U
      par 32

      ###################
      #         # # # #P#
      # ### ### # # # # #
      # #     # #       #
      # ####### ### #####
      #                 #
      ### ####### # ### #
      ### # ##### # ### #
      ### # ##### # ### #
      #         # # ### #
      # # # # ### # ### #
      # # # # ###       #
      #######E###########
      11 15 1 L L L L U U U U U U R R R R R R D D D D D D L L
      5 13 1 R R R R D D D D D D L L L L L L U U U U U U R R
      5 4 1 L L L U U U U R R R R R R R R D D D D L L L L L
      1 6 1 R R R D D D D L L L L L L L L U U U U R R R R R
      9 7 1 L L L L L R R R R R R L
      par 46

      #####################
      #   #               #
      ### # ### #         #
      #     ### #         #
      ### # ### ######### #
      #   # ### #         #
      ### # ### # ####### #
      #P  #     #         #
      ########### #########
      # # #       #       #
      # # # # # # #       #
      #     #     #       E
      # # # # # # #       #
      # # # #             #
      #####################
      1 6 1 L R R R R L L L
      3 16 1 R R R U U L L L L L L D D R R R
      1 16 1 L L L D D R R R R R R U U L L L
      5 18 1 L L L L L L L D D R R R R R R R R U U L
      7 12 1 R R R R R R R U U L L L L L L L L D D R
      13 7 2 U U U U R R R R D D D D L L L L
      10 16 2 R R D D L L U U
      par 89
      "
    `);
});
