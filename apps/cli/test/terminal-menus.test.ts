import { addDays, today } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { runJob } from '@tileturn/shell/jobs';
import { describe, expect, test } from 'vitest';
import { LEVELS, onMonday, sandbox } from './support.ts';
import { DOWN, inTerminal, LEFT, RIGHT, until, UP } from './terminal.ts';

const KEYS = { r: 'd', l: 'a', a: ' ', n: 'c', U: UP, D: DOWN, L: LEFT, R: RIGHT };
const keysFor = (moves) => [...moves.trim()].map((move) => KEYS[move]).join('');
const [DELETE, END] = ['\x1b[3~', '\x1b[F'];

const PACK = {
  'set/manifest.json': JSON.stringify({
    title: 'Homework',
    author: 'Ada',
    levels: [
      { path: 'walk.txt', title: 'A walk' },
      { path: 'bad.txt', title: 'A typo' },
      { path: 'yard', title: 'A yard' },
    ],
  }),
  'set/bad.txt': ' ?I\n###\n',
  ...Object.fromEntries(Object.entries(LEVELS).map(([name, text]) => [`set/${name}`, text])),
};

/** Opens the home screen, and chooses one of its items. */
async function choosing(label, box = sandbox(), options = {}) {
  const game = inTerminal(box, '', options);
  await game.shows('q quit');
  const rows = game.text().split('\n');
  const below = rows.slice(rows.findIndex((row) => row.includes('►')));
  const place = below.findIndex((row) => row.replace('►', '').trim().startsWith(label));
  expect(place).not.toBe(-1);
  game.type(`${DOWN.repeat(place)}\r`);
  return game;
}

describe('the campaigns', () => {
  test.each([
    ['mario', 'Sudo Mario Bros'],
    ['prison', 'Prison Escape'],
  ])('%s leads to its ending, each level whole at 80x24', async (id, title) => {
    const levels = campaign(id);
    const game = await choosing(title);
    for (const level of levels) {
      game.type('\r');
      await game.shows(new RegExp(`^\\s*${level.number}\\. .*\\n Moves 0`));
      expect(game.text()).toContain(level.title);
      expect(game.text().replace(/\s+/g, ' ')).toContain(level.lesson ?? '');
      expect(game.text()).toContain('q back');
      expect(
        game.text().match(/^ *│.*│ *$/gm).length %
          level.files[0].replace(/\n$/, '').split('\n').length,
      ).toBe(0);
      expect(game.text()).not.toMatch(/─[↑↓]─|^ *←.*[│→]$|^ *│.*→$/m);
      game.type(keysFor((await runJob({ kind: 'best', ...level })).moves));
      await game.shows(/! ★★★ in/);
    }
    game.type('\r');
    await game.shows(`You finished ${title}!`);
    game.type('q');
    await game.shows(/best \d+.*★★★/);
    game.type('q');
    await game.shows(new RegExp(`${3 * levels.length}/${3 * levels.length} ★[^]*q quit`));
  });

  test('lock no level', async () => {
    const game = await choosing('Sudo Mario Bros');
    game.type(`${UP}\r`);
    await game.shows(new RegExp(`^\\s*${campaign('mario').length}\\. .*\\n Moves 0`));
  });
});

describe('packs', () => {
  test('one is played through, with its pars filled in and its broken level named', async () => {
    const game = inTerminal(sandbox(PACK), 'play set');
    await game.shows(/Homework, by Ada[^]*A walk +par 5[^]*A typo +broken[^]*A yard +par 8/);
    game.type(DOWN);
    await game.shows('bad.txt:1:2: unknown tile');
    game.type(`${UP}\rdd dd\rssddddww\r`);
    await game.shows(/You finished Homework![^]*2 of 2 levels won/);
  });

  test('one is opened by pasting its link, found again later, and removed', async () => {
    const box = sandbox(PACK);
    const link = box.run('share set').out.trim();
    const first = await choosing('Packs', box);
    first.type(`${END}\rnowhere\r`);
    await first.shows(/"nowhere" is no file/);
    first.type(`\x15\x1b[200~${link}\x1b[201~\r`);
    await first.shows('Homework, by Ada');
    first.type('\x03');
    await first.exited;

    const second = await choosing('Packs', box);
    second.type(`${END}${UP}${DELETE}`);
    await second.shows('Really remove Homework?');
    second.type('\r');
    await second.shows(/Homework +0\/6/);
    second.type(`${DELETE}${DOWN}\r`);
    await second.shows('► Open another');
    expect(second.text()).not.toContain('Homework');
  });

  test('plain play goes through one, and can jump', () => {
    const input = 'level 2\nlevel 3\nwait\nundo\nDDRRRRUU\nlevels\nrrarr\n';
    const { out, err } = sandbox(PACK).run('play set', { input });
    expect(err).toMatch(/Level 2, A typo, is broken/);
    expect(out).toMatch(
      /You bump and wait[^]*Escaped![^]*3\. A yard: 3 stars[^]*You finished Homework!/,
    );
  });
});

describe('the daily level', () => {
  test("today's win shows at home, in the calendar and in a result to paste", async () => {
    const box = onMonday();
    const moves = box.run('solve prison daily').out.trim();
    const game = await choosing('Daily: Prison', box);
    await game.shows(/Today: not played yet[^]*Streak: 0 days/);
    game.type('\r');
    await game.shows(/Daily 2027-01-04[^]*Moves 0/);
    game.type(`${keysFor(moves)}q`);
    await game.shows(/✓★★★[^]*Today: won on the day[^]*Streak: 1 day/);
    game.type('x');
    await game.shows(`★★★ ${moves.length} moves, par ${moves.length} · streak 1`);
    game.type(' q');
    await game.shows(/Daily: Prison Escape +✓ done ★★★/);
  });

  test('a home screen that is left open past midnight offers the new level', async () => {
    const box = onMonday();
    box.run('play prison daily', { input: box.run('solve prison daily').out });
    const game = inTerminal(box, '');
    await game.shows(/Daily: Prison Escape +✓ done/);
    box.write('tomorrow', '');
    await game.shows(/Daily: Prison Escape +new today/);
  });

  test('an earlier day can be played, and a later one cannot be picked', async () => {
    const game = await choosing('Daily: Sudo');
    game.type(`${RIGHT}${DOWN}${LEFT}\r`);
    await game.shows(new RegExp(`Daily ${addDays(today(), -1)}[^]*Moves 0`));
  });
});

test('the home screen offers to continue only a game that was begun', async () => {
  const box = sandbox();
  box.run('play mario walk.txt', { input: 'rrarr\n' });
  const game = inTerminal(box, '');
  await game.shows(/► Start: 1\. /);
  game.type('\rdq');
  await game.shows(/► Continue: 1\. /);
});

test('random play skips, keeps its difficulty and counts its wins', async () => {
  const box = sandbox();
  const game = await choosing('Random level', box);
  const seed = () => /Seed (\w+)/.exec(game.text())[1];
  game.type(`${LEFT}\r`);
  await game.shows(/difficulty 2[^]*Moves 0/);
  game.type('1');
  await game.shows(/difficulty 1[^]*Moves 0/);
  const skipped = seed();
  game.type('\t');
  await until(() => expect(seed()).not.toBe(skipped));

  box.run(`generate mario --seed ${seed()} --difficulty 1 --out same`);
  game.type(keysFor(box.run('solve mario same').out));
  await game.shows(/1 random win[^]*Enter next level/);
  await inTerminal(box, 'play mario random').shows(/difficulty 1[^]*Moves 0/);
});

test('every unfinished game is listed, to resume or delete', async () => {
  const box = sandbox();
  box.run('play mario walk.txt', { input: 'rr\n' });
  box.run('play prison yard', { input: 'D\n' });
  const game = await choosing('Unfinished games', box);
  await game.shows(/yard .*move 1\n.*walk .*move 2/);
  game.type(`${DELETE}${DOWN}\r\r`);
  await game.shows(/walk[^]*Moves 2/);
  game.type('q');
  await game.shows(/walk .*move 2/);
  expect(game.text()).not.toContain('yard');
});

test('help says what par is, and scrolls to the keys', async () => {
  const game = await choosing('Help');
  game.type(DOWN.repeat(15));
  await game.shows('Par is the fewest moves');
  game.type(DOWN.repeat(40));
  await game.shows('watch the solution');
});
