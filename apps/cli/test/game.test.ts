import { createHash } from 'node:crypto';
import { renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support.ts';
import { inTerminal, LEFT, RIGHT } from './terminal.ts';

const TWO_GUARDS = {
  'map.txt': `P      E\n${'        \n'.repeat(4)}`,
  'guards.txt': '1 3 1 R R L L\n4 3 1 R L\n',
};

async function playing(level, box = sandbox(), options = {}) {
  const game = inTerminal(box, `play ${level}`, options);
  await game.shows(/Moves 0.*Par [^.]/);
  return game;
}

describe('playing', () => {
  test('a loss shows its cause and offers undo; a win shows stars', async () => {
    const game = await playing('mario walk.txt');
    game.type('ddd');
    await game.shows(/You lost. A monster killed you[^]*u undo that move/);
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

  test('marks the cells that are hit now, next and both', async () => {
    const game = await playing('prison .', sandbox(TWO_GUARDS), { env: { NO_COLOR: '1' } });
    expect(game.text()).toContain('│:)    --··    []│');
    expect(game.text()).toContain('│    --1→::··    │');
  });

  test("shows one guard's route at a time", async () => {
    const game = await playing('prison .', sandbox(TWO_GUARDS), { env: { NO_COLOR: '1' } });
    game.type('p');
    await game.shows(/--1→→:←· [^]*2→::·· {2}[^]*route of guard 1/);
    game.type('p');
    await game.shows(/--1→::·· [^]*2→←:·· {2}[^]*route of guard 2/);
  });

  test('looks ahead at the guards without a move', async () => {
    const game = await playing('prison .', sandbox(TWO_GUARDS), { env: { NO_COLOR: '1' } });
    game.type('...,');
    await game.shows(/Moves 0[^]*│ {6}··::1←-- {2}│[^]*2 turns from now/);
    game.type('q');
    await game.shows('│    --1→::··    │');
  });

  test('shows where each step would land, and which is fatal', async () => {
    const box = sandbox({ 'hill.txt': '     I\n  #   \n  #   \n######\n' });
    const game = await playing('mario hill.txt', box, { env: { NO_COLOR: '1' } });
    game.type('d');
    await game.shows(/│ {4}→ {5}\[\]│\n.*\n *│← :\)▒▒/);
    const edge = await playing('mario edge.txt', sandbox({ 'edge.txt': '  I\n# #\n' }), {
      env: { NO_COLOR: '1' },
    });
    expect(edge.text()).toContain('│▒▒→!▒▒│');
  });

  test('a hint comes in steps, and leads back out of a hopeless position', async () => {
    const game = await playing('mario walk.txt');
    expect(game.text()).toContain('Can earn ★★★');
    game.type('ddi');
    await game.shows(/Can earn ★★☆[^]*Hint: attack the monster[^]*i shows the way/);
    game.type('i');
    await game.shows('Space is the next move');
    game.type('di');
    await game.shows(/No win is left[^]*Enter goes back there/);
    game.type('\r dd');
    await game.shows('Level complete! ★★☆ in 5 moves, with help');
  });

  test('a won level shows its best result, and replays it', async () => {
    const box = sandbox();
    box.run('play mario walk.txt', { input: 'rlrrarr\n' });
    const game = await playing('mario walk.txt', box);
    expect(game.text()).toContain('Best ★★☆ 7');
    game.type('b');
    await game.shows(/Moves 7\/7[^]*Watching your best win/);
  });

  test('plays the solution, and then returns to the game', async () => {
    const game = await playing('prison yard');
    game.type('sv');
    await game.shows(/Moves 8\/8[^]*The replay ends in a win/);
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
    await game.shows(':)→ []│');
  });

  test('a link can be copied whole, and holds the moves only on request', async () => {
    const box = sandbox();
    const game = await playing('prison yard', box, { cols: 60 });
    const turnsInLastLink = () =>
      box.json(
        `replay ${game
          .text()
          .match(/http\S+/g)
          .at(-1)}`,
      ).turns;
    game.type('ssx');
    await game.shows(/tileturn play[^]*Press m/);
    expect(/http\S+/.exec(game.text())[0].length).toBeGreaterThan(60);
    expect(turnsInLastLink()).toBe(0);
    game.type('m');
    await game.shows(/with your 2 moves:[^]*Press any other key/);
    expect(turnsInLastLink()).toBe(2);
    game.type('d');
    await game.shows('Moves 2 ');
  });

  test('a link names TILETURN_SITE, and says when it is too long', async () => {
    const noise = [...createHash('shake256', { outputLength: 9000 }).digest()];
    const row = noise.map((byte) => '#$@ '[byte % 4]).join('');
    const box = sandbox({ 'noisy.txt': `${row}\n I\n##\n` });
    const game = await playing('mario noisy.txt', box, {
      env: { TILETURN_SITE: 'https://example.org/t' },
    });
    game.type('x');
    await game.shows(/https:\/\/example.org\/t\/open\/#[^]*too long[^]*Press any other key/);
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
    box.write('walk.txt', '? I\n###\n');
    await game.shows('walk.txt:1:1: unknown tile');
    expect(game.text()).not.toContain('Reloaded');
  });
});

describe('replay --watch', () => {
  test('runs by itself, pauses and steps, and ends with the outcome', async () => {
    const game = inTerminal(sandbox(), 'replay mario walk.txt --moves rrarr --watch');
    await game.shows(/Moves 5\/5[^]*The replay ends in a win/);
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
