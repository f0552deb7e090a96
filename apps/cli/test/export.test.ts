import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support.ts';
import { inTerminal } from './terminal.ts';

describe('export', () => {
  test('writes a campaign in under 1 MB, with its notices, and commands take it as a pack', () => {
    const { run, json, path } = sandbox();
    expect(run('export prison --out game.html')).toMatchObject({ code: 0, out: 'game.html\n' });
    const page = readFileSync(path('game.html'), 'utf8');
    expect(Buffer.byteLength(page)).toBeLessThan(1_000_000);
    for (const notice of ['# Tileturn', '## svelte', '## valibot', 'SIL OPEN FONT LICENSE'])
      expect(page).toContain(notice);
    expect(json('solve game.html 12')).toEqual(json('solve prison 12'));

    expect(run('export game.html --out again.html').code).toBe(0);
    expect(readFileSync(path('again.html'), 'utf8') === page).toBe(true);
  });

  test('replaces a file only when told to', () => {
    const { run, path } = sandbox({ 'game.html': 'mine' });
    expect(run('export walk.txt --out game.html').code).toBe(2);
    expect(readFileSync(path('game.html'), 'utf8')).toBe('mine');
    expect(run('export walk.txt --out game.html --overwrite').code).toBe(0);
    expect(run('replay game.html --moves rrarr').code).toBe(0);
  });

  test('refuses a level that is hopeless or broken, by name', () => {
    const { run, path } = sandbox({ 'set/a.txt': ' I\n##\n', 'set/typo.txt': ' ?I\n###\n' });
    expect(run('export sealed.txt --out game.html')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/sealed.*cannot be won/i),
    });
    expect(run('export set --out game.html')).toMatchObject({
      code: 2,
      err: expect.stringMatching(/Level 2, typo.*is broken/i),
    });
    expect(existsSync(path('game.html'))).toBe(false);
  });
});

describe('sharing', () => {
  test('gives the code of a frame, once there is a site to frame', () => {
    const { run } = sandbox();
    expect(run('share walk.txt --embed')).toMatchObject({ code: 2, out: '' });
    expect(run('share walk.txt --embed --site https://example.org').out).toMatch(
      /^<iframe src="https:\/\/example.org\/open\/\?embed#1\.[^<>]*><\/iframe>\n$/,
    );
  });

  test('copies the link, and exports the game beside a file of its name', async () => {
    const box = sandbox({ 'walk.html': 'mine' });
    const game = inTerminal(box, 'play walk.txt');
    let clipboard = '';
    game.screen.parser.registerOscHandler(52, (request) => {
      clipboard = atob(request.split(';')[1]);
      return true;
    });
    await game.shows('Moves 0');
    game.type('x');
    await game.shows(/a friend needs the command[^]*Press e/);
    expect(clipboard).toBe(box.run('share walk.txt').out.trim());

    game.type('e');
    await game.shows('walk-2.html');
    expect(box.run('replay walk-2.html --moves rrarr').code).toBe(0);
    expect(readFileSync(box.path('walk.html'), 'utf8')).toBe('mine');
  });
});
