import { inView, replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { findBest } from '../src/analysis/best.ts';
import { gameById } from '../src/catalogue.ts';
import { campaign } from '../src/built-in/index.ts';
import { runJob } from '../src/jobs/jobs.ts';

const mario = (...rows) => ({ game: 'mario', files: [rows.join('\n')] });
const prison = (rows, ...guards) => ({
  game: 'prison',
  files: [rows.join('\n'), guards.join('\n')],
});
const explain = (level) => runJob({ kind: 'explain', ...level });
const said = ({ notes }) => notes.map(({ text }) => text).join(' ');

test('a par with every coin that is not proved is no par', async () => {
  const game = gameById('mario');
  const start = game.load(`$${' '.repeat(40)}*I\n${'#'.repeat(43)}`);
  expect(findBest(game, await game.search(), start, { maxStates: 20 })).toEqual({
    result: 'gave-up',
    best: 'r',
    shortest: 1,
    allCoins: 'gave-up',
  });
  expect(findBest(game, await game.search(), start)).toMatchObject({
    par: { shortest: 1, perfect: 83, coins: 1 },
    allCoins: 'solved',
  });
});

describe('explain', () => {
  test('marks the route, idle pieces, lost coins and points of no return', async () => {
    const reports = [];
    const explanation = await runJob(
      { kind: 'explain', ...mario('@ $', '  * I', '  ###', '#    ', '#####') },
      undefined,
      (report) => reports.push(report),
    );
    expect(explanation).toMatchObject({
      route: [2, 3, 4].map((x) => ({ x, y: 1 })),
      idle: [{ x: 0, y: 0 }],
      lostCoins: [{ x: 2, y: 0 }],
      traps: [{ turn: 0, move: 'l', from: { x: 2, y: 1 }, to: { x: 1, y: 3 } }],
    });
    expect(said(explanation)).toMatch(/Par 2\. No win holds every coin.* 1 idle monster.* 1 coin/);
    expect(reports).toMatchObject([{ best: explanation.best, route: explanation.route }]);
  });

  const CORRIDOR = ['#######', 'P     E', '#######'];
  test.each([
    [mario('   ', '###'), 'It has no goal', []],
    [mario('  #', '  #I', '####'), 'no way to the goal', []],
    [mario('     I', '### ##'), 'nearest that the player gets is line 1, column 3', []],
    [prison(CORRIDOR, '1 3 1'), 'Without the marked guard', [{ x: 3, y: 1 }]],
    [
      prison(['       ', '#######', ...CORRIDOR], '3 3 1', '0 3 1', '3 5 1'),
      'Without the 2 marked guards',
      [3, 5].map((x) => ({ x, y: 3 })),
    ],
  ])('says why %j is hopeless', async (level, why, blockers) => {
    const explanation = await explain(level);
    expect(said(explanation)).toContain(why);
    expect(explanation.blockers).toEqual(blockers);
    const beside = { x: 1, y: level.files[0].split('\n').length - 2 };
    expect(explanation.reach.some((strip) => inView(strip, beside))).toBe(true);
  });

  test('gives where the player can get in strips', async () => {
    const { reach } = await explain(prison(['P  #E', ' # ##']));
    expect(reach).toMatchObject([
      { x: 0, y: 0, width: 3 },
      { x: 0, y: 1, width: 1 },
      { x: 2, y: 1, width: 1 },
    ]);
  });
});

describe('suggest', () => {
  const HILL = mario('', '    $  @  ', '   ####### ', '   #       I', '############');
  const YARD = prison(
    ['#########', '#P      #', '#       #', '#   #   #', '#      E#', '#########'],
    '1 6 1 D U',
  );

  /** Checks that each offer is as winnable as it claims, and that the last report was the answer. */
  async function suggest(level, aim) {
    let reported = [];
    const offers = await runJob({ kind: 'suggest', ...level, aim }, undefined, (list) => {
      reported = list;
    });
    expect(reported).toEqual(offers);
    expect(offers.length).toBeGreaterThan(0);
    const game = gameById(level.game);
    for (const { files, par } of offers) {
      const best = await runJob({ kind: 'best', game: game.id, files });
      expect(best.par).toEqual(par);
      expect(game.status(replay(game, game.load(...files), best.moves).state)).toBe('won');
    }
    return offers;
  }

  test.each([HILL, YARD])('makes a $game level harder', async (level) => {
    const { par } = await runJob({ kind: 'best', ...level });
    for (const offer of await suggest(level, 'harder')) {
      expect(offer.par.perfect).toBeGreaterThan(par.perfect);
      expect(offer.par.coins).toBe(par.coins);
    }
  });

  test('makes no level harder by a short cut to the goal', async () => {
    const { game, files } = campaign('mario')[12];
    for (const { par } of await suggest({ game, files }, 'harder'))
      expect(par.shortest).toBeGreaterThanOrEqual(47);
  });

  test('offers to remove an idle guard even if that is easier, and says so', async () => {
    const hall = Array(3).fill('###           ###');
    const map = ['#'.repeat(17), ...hall, '#P              E', ...hall, '#'.repeat(17)];
    const offers = await suggest(prison(map, '6 5 3', '2 11 3', '6 3 1 R R L L'), 'tidier');
    expect(offers.map(({ text }) => text)).toEqual([
      'Remove the guard at row 6, column 3: par stays 23; difficulty goes from 2 to 1.',
    ]);
  });

  test('tidies away a coin that no win holds, and an idle monster', async () => {
    const offers = await suggest(mario('@ $', '', ' $ I', '####'), 'tidier');
    expect(offers.map(({ text }) => text)).toEqual([
      'Remove the coin at line 1, column 3: one win can then hold every coin, with par 3.',
      'Remove the monster at line 1, column 1: par stays 3.',
    ]);
    expect(offers[0].cells).toEqual([{ x: 2, y: 0 }]);
  });

  test.each([
    ['no goal', mario('    ', '####'), 'Add a goal at line 1, column 4'],
    ['a wide pit', mario('        I', '##     ##'), 'Add 5 walls, the first at line 2, column 3'],
    ['two pits', mario('         I', '##  ##  ##'), 'Add 4 walls, the first at line 2, column 3'],
    ['a thick wall', mario('  ### I', '#######'), 'Remove 3 walls, the first at line 1, column 3'],
    [
      'a goal in the sky',
      mario('I', '', '', '', '', '######'),
      'Move the goal to line 5, column 6',
    ],
    ['a guard', prison(['P       E'], '0 5 2'), 'Remove the guard at row 0, column 5'],
    ['two guards', prison(['P       E'], '0 3 1', '0 6 1'), 'Remove 2 guards'],
    ['a sealed exit', prison(['P  ### E']), 'Remove 3 walls'],
  ])('makes a level with %s winnable', async (_, level, first) => {
    const offers = await suggest(level, 'harder');
    expect(offers[0].text).toContain(first);
    for (const { text } of offers) expect(text).toContain('winnable');
  });

  test('does not offer one change in cells side by side', async () => {
    const offers = await suggest(mario('', '#'.repeat(16)), 'harder');
    expect(offers.map(({ cells }) => cells[0].x)).toEqual([15, 12, 9, 6]);
  });
});
