/* eslint-disable no-control-regex -- these tests read what is written to a terminal */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support.ts';
import { DOWN, inTerminal, RIGHT, until, UP } from './terminal.ts';

const COLOUR = /\x1b\[(3|4|9|10)\d[;m]/;

const showsCursor = (game) =>
  game
    .written()
    .match(/\x1b\[\?25[hl]/g)
    .at(-1)
    .endsWith('h');

async function started(words, options = {}, box = sandbox()) {
  const game = inTerminal(box, words, options);
  await game.shows('Moves 0');
  return game;
}

describe('keys', () => {
  test.each([
    ['arrows', DOWN + DOWN + RIGHT.repeat(4) + UP + UP],
    ['application arrows', '\x1bOB\x1bOB\x1bOC\x1bOC\x1bOC\x1bOC\x1bOA\x1bOA'],
    ['letters, Backspace and Caps Lock', 'sjs\x7fdlDLwk'],
  ])('a whole solution in one write loses none: %s', async (_, keys) => {
    const game = await started('play prison yard');
    game.type(keys);
    await game.shows(/Escaped!.* in 8 moves/);
  });

  test('thousands in one write lose none', async () => {
    const game = await started('play prison yard');
    game.type((DOWN + UP).repeat(1500));
    await game.shows('Moves 3,000 ');
  });

  test('replies of the terminal make no move', async () => {
    const game = await started('play prison yard');
    const replies = [
      '[24;80R',
      '[?62;4c',
      ']11;rgb:dddd/aaaa/dddd\x07',
      'P>|kitty(0.3)\x1b\\',
      '[<0;9;9M',
      '[I',
      'd',
    ];
    game.type(`s${replies.map((reply) => `\x1b${reply}`).join('')}s`);
    await game.shows('Moves 2 ');
    game.type('ddddww');
    await game.shows(/Escaped!.* in 8 moves/);
  });

  test('other keys and pastes do nothing', async () => {
    const game = await started('play prison yard');
    expect(game.screen.modes.bracketedPasteMode).toBe(true);
    for (const [what, keys] of Object.entries({
      'Alt+Backspace': '\x1b\x7f',
      'Alt+Enter': '\x1b\r',
      'Alt+é': '\x1bé',
      'Alt+Right, with two escapes': '\x1b\x1b[C',
      'Alt+Right, with a modifier': '\x1b[1;3C',
      'Shift+F4': '\x1bO2S',
      'a paste': '\x1b[200~dd\rq\x1b[201~',
      'a link that is pasted unmarked': 'https://example.org/open/#1.dq\t',
    })) {
      game.type(`s${keys}sddddww`);
      await expect(game.shows(/Escaped!.* in 8 moves/), what).resolves.toBeUndefined();
      game.type('r');
      await game.shows('Moves 0');
    }
  });

  test('Escape goes back', async () => {
    const game = await started('play prison yard');
    game.type('\x1b');
    expect((await game.exited).exitCode).toBe(0);
  });

  test('a long search freezes none, and can be cancelled', async () => {
    // A real search would end sooner or later; this keeps every worker busy for good.
    const spin = "if (!require('node:worker_threads').isMainThread) for (;;);";
    const env = { NODE_OPTIONS: '--require ./spin.cjs' };
    const game = await started('play prison yard', { env }, sandbox({ 'spin.cjs': spin }));
    game.type('i');
    await game.shows('Searching...');
    game.type('a');
    await game.shows('Moves 1 · Par ...');
    game.type('v');
    await game.shows('Searching...');
    game.type('qa');
    await game.shows('Moves 2 ');
    game.type('q');
    expect((await game.exited).exitCode).toBe(0);
  });
});

describe('drawing', () => {
  test('a move rewrites only the rows that changed, and clears nothing', async () => {
    const game = await started('play prison yard');
    await game.shows('Par 8');
    const before = game.written().length;
    game.type('s');
    await game.shows('Moves 1');
    expect(
      game
        .written()
        .slice(before)
        .match(/\x1b\[K/g),
    ).toHaveLength(3);
    expect(game.written()).not.toMatch(/\x1b\[\d?J|\x1bc/);
    expect(game.text()).toMatch(/^\n yard.*\n Moves 1/);
  });

  test('a resized window shows what a fresh one of that size would', async () => {
    const game = await started('play prison yard');
    for (const [cols, rows] of [
      [50, 18],
      [120, 40],
      [80, 24],
    ]) {
      const fresh = await started('play prison yard', { cols, rows });
      await fresh.shows('Par 8');
      game.resize(cols, rows);
      await until(() => expect(game.text()).toBe(fresh.text()));
    }
    expect(game.written(), 'the scrollback was wiped').not.toContain('\x1b[3J');
  });

  test('a window that is too small says so, until it has grown', async () => {
    const game = await started('play prison yard');
    game.resize(30, 8);
    await game.shows('too small');
    game.resize(40, 16);
    await game.shows(/Moves 0[^]*:\)[^]*q back/);
  });

  test.each([
    { CI: 'true' },
    { DEV: 'true' },
    { NO_COLOR: '' },
    { TERM: 'tmux-256color' },
    { TERM: 'xterm-kitty' },
    { TERM: 'wezterm' },
    { TERM: 'alacritty', COLORTERM: 'truecolor' },
  ])('paints the board given %j', async (env) => {
    const game = await started('play prison yard', { env });
    game.type('s');
    await game.shows('Moves 1');
    expect(game.written()).toContain('\x1b[48;5;');
  });

  test.each(['alacritty', 'foot', 'wezterm'])('%s has colour', async (TERM) => {
    const env = { TERM, NO_COLOR: '' };
    const game = inTerminal(sandbox(), 'play yard', { env });
    const analysis = inTerminal(sandbox(), 'analyse yard', { env });
    await game.shows('Moves 0');
    await analysis.exited;
    for (const each of [game, analysis]) expect(each.written()).toMatch(COLOUR);
  });

  test('FORCE_COLOR sets the number of colours, whatever the terminal says', async () => {
    const few = await started('play prison yard', { env: { FORCE_COLOR: '1' } });
    expect(few.written()).toMatch(COLOUR);
    expect(few.written()).not.toContain('\x1b[48;5;');
    const many = await started('play prison yard', { env: { FORCE_COLOR: '2', TERM: 'xterm' } });
    expect(many.written()).toContain('\x1b[48;5;');
  });

  test('NO_COLOR leaves no colour', async () => {
    const game = await started('play prison yard', { env: { NO_COLOR: '1' } });
    game.type('d');
    await game.shows(/XX1 [^]*Shot by guard 1/);
    expect(game.written()).not.toMatch(COLOUR);
  });

  test.each([
    ['--ascii', {}],
    ['', { LC_ALL: 'C' }],
  ])('draws in ASCII given %j and %j', async (words, env) => {
    const game = inTerminal(sandbox(), words, { env });
    for (const [keys, page] of [
      ['', 'Start'],
      ['ss\r', 'par'],
      ['\x1b[F\rp', 'Moves 0'],
      ['?', 'How to play'],
      ['qqqqs\r', 'Mon'],
      ['qsss\r', 'levels'],
    ]) {
      game.type(keys);
      await game.shows(page);
    }
    expect(game.written()).toMatch(/^[\0-\x7f]*$/);
  });

  test.each([
    ['tileturn play prison yard --plain', {}],
    ['tileturn play prison yard', { TERM: 'dumb' }],
    ['tileturn play prison yard', { INK_SCREEN_READER: 'true' }],
    ['tileturn play prison yard | head -n 99', {}],
  ])('`%s` with %j writes plain lines', async (line, env) => {
    const prefix = Object.entries(env).map(([name, value]) => `export ${name}=${value}; `);
    const game = inTerminal(sandbox(), prefix.join('') + line, { shell: true });
    game.type('ddrrrruu\r');
    await game.shows('Escaped! 3 stars');
    expect(game.written()).not.toContain('\x1b');
  });

  test('a screen reader gets the next level in plain lines, in place of the menu', async () => {
    const game = inTerminal(sandbox(), '', { env: { INK_SCREEN_READER: 'true' } });
    await game.shows(/For other levels[^]*First steps[^]*Type one or more moves/i);
    expect(game.written()).not.toContain('\x1b');
  });
});

describe('the terminal is given back', () => {
  // Loaded into the command, to find its process and to make it crash on demand.
  const probe = `if (require('node:worker_threads').isMainThread) {
    require('node:fs').writeFileSync('pid', String(process.pid));
    process.on('SIGUSR2', () => { throw new Error('planted fault'); });
  }`;
  const line =
    'seq 100; NODE_OPTIONS="--require ./probe.cjs" tileturn play prison yard; echo "code $?"; stty -a; echo end';

  test.each([
    ['quit', { keys: 'q' }, 'code 0'],
    ['Ctrl-C among other keys', { keys: 'ss\x03dd' }, 'code 0'],
    ['SIGTERM', { signal: 'SIGTERM' }, 'code 143'],
    ['a crash', { signal: 'SIGUSR2' }, /planted fault[^]*code [1-9]/],
  ])('after %s', async (_, { keys, signal }, ending) => {
    const box = sandbox({ 'probe.cjs': probe });
    const game = await started(line, { shell: true }, box);
    expect(game.screen.buffer.active.type).toBe('alternate');
    if (keys) game.type(keys);
    else process.kill(Number(readFileSync(box.path('pid'), 'utf8')), signal);
    await game.shows(/\nend\n/);

    expect(game.screen.buffer.active.type).toBe('normal');
    expect(game.screen.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
    expect(showsCursor(game)).toBe(true);
    expect(game.text()).toMatch(ending);
    expect(game.text()).toMatch(/\sicanon\s[^]*\secho\s/);
    expect(game.text()).toContain(Array.from({ length: 100 }, (_, index) => index + 1).join('\n'));
    expect(game.text()).not.toContain('Moves');
  });

  test('on SIGTSTP from outside, and taken again on SIGCONT', async () => {
    const game = await started('play prison yard');
    game.kill('SIGTSTP');
    await until(() => expect(game.screen.buffer.active.type).toBe('normal'));
    expect(showsCursor(game)).toBe(true);
    await until(() => {
      game.kill('SIGCONT');
      expect(game.screen.buffer.active.type).toBe('alternate');
    });
    await game.shows('Moves 0');
    game.type('s');
    await game.shows('Moves 1');
  });

  test('on Ctrl-Z, and taken again by fg', async () => {
    const job = 'set -m; tileturn play prison yard; echo stopped; read; fg';
    const game = await started(job, { shell: true });
    game.type('s\x1a');
    await game.shows('stopped');
    expect(game.screen.buffer.active.type).toBe('normal');
    game.type('\r');
    await game.shows('Moves 1');
    game.type('s');
    await game.shows('Moves 2');
  });
});

test('a reload while a link is on show brings the game back', async () => {
  const box = sandbox();
  const game = inTerminal(box, 'play walk.txt --reload');
  await game.shows('Moves 0');
  game.type('x');
  await game.shows('Press any other key');
  box.write('walk.txt', '  I\n###\n');
  await game.shows('Reloaded.');
});
