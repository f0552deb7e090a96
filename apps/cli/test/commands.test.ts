import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { conformance, readConformance } from '@tileturn/core/testing';
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { LEVELS, onMonday, sandbox } from './support.ts';

describe('usage', () => {
  test('prints its version, and help with examples and exit codes', () => {
    const { run } = sandbox();
    expect(run('--version')).toEqual({ code: 0, out: `${version}\n`, err: '' });
    const help = run('--help');
    expect(help.code).toBe(0);
    expect(help.out).toMatch(/Examples:[^]*Exit codes/);
    expect(run('solve --help').out).toContain('tileturn solve prison');
  });

  test('prints help in place of the menu when there is no terminal', () => {
    expect(sandbox().run('')).toMatchObject({ code: 0, out: expect.stringContaining('Usage:') });
  });

  test.each([
    ['slove mario 1', 'Did you mean solve?'],
    ['solve mario 1 --jsno', 'Did you mean --json?'],
    ['solve', 'missing required argument'],
    ['solve luigi 1', '"luigi" is no file, folder, link or built-in pack'],
    ['solve luigi daily', 'There is no game "luigi"'],
    ['solve mario', 'is a pack. Add the number of a level, from 1 to 30'],
    ['solve gone.txt', 'mario FILE | mario DIR | mario NUMBER'],
    ['solve mario 2027-02-30', 'not a date'],
    ['solve walk.txt sealed.txt', 'not one level'],
    ['solve mario 9999', 'There is no level 9999'],
    ['solve mario walk.txt walk.txt', 'too many files'],
    ['solve prison walk.txt', 'is a mario level'],
    ['replay mario walk.txt --moves rrx', 'Move 3 is "x"'],
    ['replay mario walk.txt --watch', 'no moves to watch'],
    ['play mario 1 --reload', 'needs a level that is in a file'],
    ['generate mario --difficulty 6', 'one of 1, 2, 3, 4, 5'],
    ['generate mario --difficulty 1..2', 'needs --count'],
    ['generate mario --count 2', 'needs --out'],
    ['generate mario --count 2001 --out many', 'limit of 2,000'],
    ['share mario 1 --site ftp://example.org', 'http:// or https://'],
  ])('refuses `%s`', (words, message) => {
    expect(sandbox().run(words)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});

describe('solve', () => {
  test('prints moves that can be piped into replay', () => {
    const { run, shell } = sandbox();
    expect(run('solve mario walk.txt')).toEqual({ code: 0, out: 'rrarr\n', err: '' });
    const piped = shell('tileturn solve prison yard | tileturn replay prison yard --moves -');
    expect(piped).toMatchObject({ code: 0, out: expect.stringContaining('Won in 8 moves.') });
  });

  test.each([
    'prison yard/map.txt yard/guards.txt',
    'prison yard/map.txt',
    'yard',
    'yard/guards.txt',
    'yard/guards.txt yard/map.txt',
  ])('takes a prison as `%s`', (words) => {
    expect(sandbox().json(`solve ${words}`).moves).toHaveLength(8);
  });

  test('takes the level of any day, and a random one', () => {
    const { json, run } = sandbox();
    const { par } = json('generate prison --seed 2027-01-04 --difficulty 2');
    expect(json('solve prison 2027-01-04').moves).toHaveLength(par);
    expect(run('solve mario random')).toMatchObject({
      code: 0,
      err: expect.stringContaining('Seed'),
    });
  });

  test('goes back for coins with --all-coins', () => {
    const { json } = sandbox({ 'back.txt': '$ *I\n####\n' });
    expect(json('solve mario back.txt')).toEqual({ result: 'solved', moves: 'r' });
    expect(json('solve mario back.txt --all-coins')).toEqual({ result: 'solved', moves: 'llrrr' });
  });

  test('exits 1 when there is no win', () => {
    const { run } = sandbox();
    expect(run('solve mario sealed.txt --json')).toMatchObject({
      code: 1,
      out: '{"result":"unsolvable"}\n',
    });
    expect(run('solve mario sealed.txt').err).toContain('cannot be won');
  });

  test.each(['mario 1', 'prison 1', 'mario daily', 'prison daily'])('solves %s', (level) => {
    const { json } = onMonday();
    const { moves } = json(`solve ${level}`);
    expect(json(`replay ${level} --moves ${moves}`)).toMatchObject({
      status: 'won',
      turns: moves.length,
    });
  });
});

describe('replay', () => {
  test('ignores case and spaces, and gives the outcome as JSON', () => {
    const { code, out } = sandbox().run([
      'replay',
      'mario',
      'walk.txt',
      '--moves',
      'RR a\nrR',
      '--json',
    ]);
    expect(code).toBe(0);
    expect(JSON.parse(out)).toEqual({
      status: 'won',
      turns: 5,
      score: 1,
      board: ['    *', '#####'],
    });
  });

  test('exits 1 unless the game is won, and says what went wrong', () => {
    const { run, json } = sandbox();
    expect(run('replay mario walk.txt --moves r').code).toBe(1);
    const lost = run('replay prison yard --moves RRRR');
    expect(lost.code).toBe(1);
    expect(lost.out).toMatch(/Lost after 1 move\. Shot by guard 1.*3 moves unused/);
    expect(json('replay prison yard --moves R')).not.toHaveProperty('score');
  });

  test('gives the outcome alone when there is no terminal to watch on', () => {
    const { code, out } = sandbox().run('replay mario walk.txt --moves rrarr --watch');
    expect([code, out]).toEqual([0, '    *\n#####\nWon in 5 moves. Score: 1.\n']);
  });
});

describe('generate', () => {
  test.each([
    ['mario', 'mario new'],
    ['prison', 'new'],
  ])('makes the same %s level from the same seed, with its par', (game, saved) => {
    const { json } = sandbox();
    const words = `generate ${game} --seed tea --difficulty 2`;
    const level = json(words);
    expect(json(`${words} --out new`)).toEqual(level);
    expect(json(`solve ${saved}`).moves).toHaveLength(level.par);
    expect(json(`generate ${game} --seed coffee --difficulty 2`).files).not.toEqual(level.files);
  });

  test('prints a level that can be redirected to a file, and names the seed it chose', () => {
    const { shell, json, path } = sandbox();
    const seed = /Seed "(\w+)"/.exec(shell('tileturn generate mario > new.txt').err)[1];
    expect(json(`generate mario --seed ${seed}`).files).toEqual([
      readFileSync(path('new.txt'), 'utf8'),
    ]);
  });

  test('overwrites nothing and leaves no half level', () => {
    const { run, path } = sandbox({ 'old/guards.txt': 'mine' });
    expect(run('generate prison --quick --out old')).toMatchObject({
      code: 2,
      err: expect.stringContaining('exists'),
    });
    expect(readdirSync(path('old'))).toEqual(['guards.txt']);
    expect(readFileSync(path('old/guards.txt'), 'utf8')).toBe('mine');
  });
});

describe('share', () => {
  test('makes a link that every command takes as its level', () => {
    const { run, json } = sandbox();
    const link = run('share mario walk.txt --moves rrarr').out.trim();
    expect(link).toMatch(/^http:\/\/localhost:4173\/\S+$/);
    expect(json(`replay ${link}`)).toMatchObject({ status: 'won', turns: 5 });
    expect(json(`replay ${link} --moves r`)).toMatchObject({ status: 'playing', turns: 1 });
    expect(json(`solve ${link}`).moves).toBe('rrarr');
    expect(json(`check ${link}`)).toMatchObject([{ level: 'walk', par: 5 }]);
    expect(run(`play ${link}`, { input: 'rrarr\n' }).out).toMatch(
      /sender won this in 5 moves[^]*Level complete!/,
    );
    const moved = run(`share ${link} --site https://example.org/games`).out.trim();
    expect(moved).toBe(link.replace('http://localhost:4173', 'https://example.org/games'));
  });

  test('names TILETURN_SITE, and without it says how a friend opens the link', () => {
    const { run, env } = sandbox();
    expect(run('share walk.txt').err).toContain('tileturn play "LINK"');
    const hosted = { env: { ...env, TILETURN_SITE: 'https://example.org/games' } };
    expect(run('share walk.txt', hosted)).toMatchObject({
      out: expect.stringMatching(/^https:\/\/example.org\/games\/open\/#/),
      err: '',
    });
  });

  test('a link opens from a file, in pieces, and with a full stop after it', () => {
    const { run, json, write } = sandbox();
    const link = run('share walk.txt').out.trim();
    write('mail.txt', `Try this (${link.replace(/.{50}/g, '$&\n')}).\nBye`);
    for (const words of ['mail.txt', `${link}.`, link.replace(/.{50}/g, '$& ')]) {
      expect(json(`solve ${words}`).moves).toBe('rrarr');
    }
  });

  test('refuses a link that is cut short', () => {
    const { run } = sandbox();
    const cut = run('share prison yard').out.trim().slice(0, -3);
    expect(run(`solve ${cut}`)).toMatchObject({
      code: 2,
      err: expect.stringContaining('cut short'),
    });
  });
});

describe('classic', () => {
  test('opens a built-in level by its number', () => {
    const { run, json } = sandbox();
    const input = `1\n${[...json('solve mario 1').moves].join('\n')}\n`;
    expect(run('classic', { input }).out).toMatch(/Congratulations! You finished the level\n$/);
  });

  test('exits 0 after a loss, and 2 for a missing file', () => {
    const { run } = sandbox();
    expect(run('classic walk.txt', { input: 'r\nr\nr\n' })).toMatchObject({
      code: 0,
      out: expect.stringMatching(/Hit a monster!\n$/),
    });
    expect(run('classic gone.txt')).toMatchObject({ code: 2, err: 'gone.txt: no such file\n' });
  });

  test.skipIf(!conformance)('repeats the course transcripts character for character', () => {
    const { run } = sandbox();
    const names = readdirSync(join(conformance, 'mario/transcripts')).filter((name) =>
      name.endsWith('.in'),
    );
    expect(names).not.toHaveLength(0);
    for (const name of names) {
      const input = readConformance(`mario/transcripts/${name}`);
      const screen = readConformance(`mario/transcripts/${name.replace(/in$/, 'out')}`);
      const { code, out } = run('classic', { input, cwd: join(conformance, 'mario/levels') });
      expect([code, out], name).toEqual([0, screen.replaceAll('\r\n', '\n')]);
    }
  });
});

describe('plain play', () => {
  test('takes moves and words line by line, in plain text', () => {
    const input = 'rrr\nundo\nxyz\nhint\nsolution\nhelp\na\nrr\n';
    const { code, out, err } = sandbox().run('play mario walk.txt', { input });
    expect(code).toBe(0);
    expect(out).toMatch(/You lost[^]*Right: monster[^]*Hint: attack[^]*From the start: rrarr/);
    expect(out).toMatch(/Level complete! 2 stars for 5 moves. Par 5.\n/);
    expect(out).toMatch(/^[ -~\n]*$/);
    expect(err).toContain('Move 1 is "x"');
  });

  test('starts a script from the first move, whatever game is in hand', () => {
    const { run } = sandbox();
    const first = run('play prison yard', { input: 'dd\n' });
    expect(first.out).toContain('Moves: 2.');
    expect(run('play prison yard', { input: 'dd\n' })).toEqual(first);
  });

  test.each(['play mario walk.txt', 'classic walk.txt'])(
    '`%s` ends quietly when its reader leaves',
    (words) => {
      const { out, err } = sandbox().shell(
        `yes l | tileturn ${words} | head -n 1; echo \${PIPESTATUS[1]}`,
      );
      expect(out).toMatch(/^.+\n0\n$/);
      expect(err).toBe('');
    },
  );
});

test('mark reads a reply that quotes the pack, and names moves for other levels', () => {
  const { run, write } = sandbox({ 'set/walk.txt': LEVELS['walk.txt'], 'set/b.txt': ' I\n##\n' });
  const links = ['share set', 'share walk.txt --moves rrarr', 'share yard --moves D'];
  write('reply.rtf', `{\\rtf1 ${links.map((words) => run(words).out).join('\\par ')}}`);
  expect(run('mark set reply.rtf')).toEqual({
    code: 0,
    out: expect.stringMatching(/reply.rtf +- +\*\*\* 5 +3\n/),
    err: 'reply.rtf: it has moves for 1 level not in this pack.\n',
  });
});

test('a piped game leaves the one in hand as it is', () => {
  const { run, json } = sandbox();
  run('play yard', { input: 'DDL\n' });
  run('play yard', { input: '' });
  run('play yard', { input: 'DDRRRRUU\n' });
  expect(json('progress')).toMatchObject({ unfinished: [{ moves: 3 }], results: [{ stars: 3 }] });
});
