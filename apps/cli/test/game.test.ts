import { renameSync } from 'node:fs';
import { campaign } from '@tileturn/shell/campaigns';
import { runJob } from '@tileturn/shell/jobs';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support.ts';
import { DOWN, inTerminal, LEFT, RIGHT, UP } from './terminal.ts';

const KEYS = { r: 'd', l: 'a', a: ' ', n: 'c', U: UP, D: DOWN, L: LEFT, R: RIGHT };
const keysFor = (moves) => [...moves].map((move) => KEYS[move]).join('');

async function playing(level, box = sandbox(), options = {}) {
  const game = inTerminal(box, `play ${level}`, options);
  await game.shows(/Moves 0.*Par [^.]/);
  return game;
}

describe('playing', () => {
  test('a loss shows its cause and offers undo; a win shows stars', async () => {
    const game = await playing('mario walk.txt');
    game.type('ddd');
    await game.shows(/Hit a monster![^]*You lost. +u undo/);
    game.type('u ll');
    await game.shows(/Moves 5 · Coins 1\/1 · Par 5[^]*Level complete! ★★★/);
  });

  test('shows both marks when coins cost a detour', async () => {
    const game = await playing('mario back.txt', sandbox({ 'back.txt': '$ *I\n####\n' }));
    expect(game.text()).toContain('Par 5 with every coin (shortest win 1)');
  });

  test('Space waits by a wall, and otherwise says why not', async () => {
    const game = await playing('prison yard');
    game.type(' ');
    await game.shows(/Moves 1[^]*You bump and wait/);
    game.type('sd ');
    await game.shows(/Moves 3[^]*only wait by bumping/);
  });

  test('marks the cells that are hit now, next and both, and the routes on request', async () => {
    const files = { 'map.txt': 'P      E\n        \n        \n', 'guards.txt': '1 3 1 R R L L\n' };
    const game = await playing('prison .', sandbox(files), { env: { NO_COLOR: '1' } });
    expect(game.text()).toContain('│:)    --··    []│');
    expect(game.text()).toContain('│    --G→::··    │');
    game.type('p');
    await game.shows('│    --G→→:←·    │');
  });

  test('a hint names the key, and leads back out of a hopeless position', async () => {
    const game = await playing('mario walk.txt');
    game.type('ddi');
    await game.shows(/Hint: attack[^]*Press Space/);
    game.type('di');
    await game.shows(/No win is left[^]*Enter goes back there/);
    game.type('\r dd');
    await game.shows('Level complete! ★★☆ in 5 moves, with a hint');
  });

  test('plays the solution, and then returns to the game', async () => {
    const game = await playing('prison yard');
    game.type('sv');
    await game.shows(/Moves 8\/8[^]*Escaped!/);
    game.type('q');
    await game.shows('Moves 1 ');
  });

  test('scrolls with the player', async () => {
    const game = await playing(
      'mario long.txt',
      sandbox({ 'long.txt': `${' '.repeat(299)}I\n${'#'.repeat(300)}` }),
    );
    expect(game.text()).not.toMatch(/\[\]│/);
    game.type('d'.repeat(297));
    await game.shows(':)  []│');
  });

  test('a share link can be copied whole, and holds the moves', async () => {
    const box = sandbox();
    const game = await playing('prison yard', box, { cols: 60 });
    game.type('ssx');
    await game.shows('Press any key');
    const [link] = /http\S+/.exec(game.text());
    expect(link.length).toBeGreaterThan(60);
    expect(box.json(`replay ${link}`).turns).toBe(2);
    game.type('d');
    await game.shows('Moves 2 ');
  });

  test('--reload follows each save, and keeps the last good level through a bad one', async () => {
    const box = sandbox();
    const game = await playing('mario walk.txt --reload', box);
    box.write('walk.txt', ' ?I\n###\n');
    await game.shows(/Par 5[^]*walk.txt:1:2: unknown tile/);
    box.write('draft', '  I\n###\n');
    renameSync(box.path('draft'), box.path('walk.txt'));
    await game.shows(/Par 2[^]*Reloaded/);
    expect(game.text()).not.toContain('unknown tile');
  });
});

describe('replay --watch', () => {
  test('runs by itself, pauses and steps, and ends with the outcome', async () => {
    const game = inTerminal(sandbox(), 'replay mario walk.txt --moves rrarr --watch');
    await game.shows(/Moves 5\/5[^]*Level complete!/);
    game.type(LEFT + LEFT);
    await game.shows(/Moves 3\/5[^]*Paused/);
    game.type(RIGHT);
    await game.shows('Moves 4/5');
    game.type('r  ');
    await game.shows(/Moves 0\/5[^]*Paused/);
    game.type('q');
    expect((await game.exited).exitCode).toBe(0);
    await game.shows('Won in 5 moves.');
  });

  test('takes keys from the terminal when the moves are piped in', async () => {
    const line = 'echo rr | tileturn replay mario walk.txt --moves - --watch';
    const game = inTerminal(sandbox(), line, { shell: true });
    await game.shows('Moves 2/2');
    game.type('q');
    expect((await game.exited).exitCode).toBe(1);
  });
});

describe('the menu', () => {
  test.each([
    ['mario', 1],
    ['prison', 2],
  ])('leads through the whole %s campaign, each level whole at 80x24', async (id, place) => {
    const box = sandbox();
    const levels = campaign(id);
    const game = inTerminal(box, '');
    await game.shows('Start');
    game.type(`${DOWN.repeat(place)}\r`);
    for (const level of levels) {
      game.type('\r');
      await game.shows(new RegExp(`^\\s*${level.number}\\. .*\\n Moves 0`));
      expect(game.text()).toContain(level.title);
      expect(game.text()).toContain(level.lesson ?? '');
      expect(game.text()).toContain('q back');
      expect(game.text().match(/^ *│.*│ *$/gm)).toHaveLength(
        level.files[0].replace(/\n$/, '').split('\n').length,
      );
      game.type(keysFor((await runJob({ kind: 'best', ...level })).moves));
      await game.shows(/! ★★★ in/);
    }
    game.type('q');
    await game.shows(/best \d+.*★★★/);
    game.type('q');
    await game.shows(`${3 * levels.length}/${3 * levels.length} ★`);
  });

  test('locks no level', async () => {
    const game = inTerminal(sandbox(), '');
    await game.shows('Start');
    game.type(`s\r${UP}\r`);
    await game.shows(new RegExp(`^\\s*${campaign('mario').length}\\. .*\\n Moves 0`));
  });

  test.each([
    ['the daily level', 'sss\rs\r', /Daily \d{4}-\d\d-\d\d[^]*Moves 0/],
    ['a random level', 'ssss\rs\r', /Seed \w+, difficulty 2[^]*Moves 0/],
    ['help', `w\r${DOWN.repeat(40)}`, /How to play[^]*watch the solution/],
  ])('opens %s', async (_, keys, page) => {
    const game = inTerminal(sandbox(), '');
    await game.shows('Start');
    game.type(keys);
    await game.shows(page);
  });
});
