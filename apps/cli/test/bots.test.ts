// The commands for bots and courses: replay --trace, play --json and cases.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { BIN, sandbox } from './support.ts';

const WALK = [
  ['r', 'coin', 'playing', ' * @I'],
  ['r', 'moved', 'playing', '  *@I'],
  ['a', 'attacked-right', 'playing', '  * I'],
  ['r', 'moved', 'playing', '   *I'],
  ['r', 'goal', 'won', '    *'],
].map(([move, event, status, row]) => ({ move, event, status, board: [row, '#####'] }));

const objectsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('replay --trace adds every turn that was played', () => {
  const box = sandbox();
  const plain = box.json('replay mario walk.txt --moves rrarrl');
  expect(box.json('replay mario walk.txt --moves rrarrl --trace')).toEqual({
    ...plain,
    trace: WALK,
  });
  expect(box.json('replay mario walk.txt --trace').trace).toEqual([]);
  expect(box.run('replay mario walk.txt --moves r --trace')).toEqual({
    code: 1,
    out: 'Start\n*$ @I\n#####\n\nTurn 1: r, coin, playing, score 1\n * @I\n#####\n\nStill playing after 1 move. Score: 1.\n',
    err: '',
  });
});

test('a long trace arrives whole', () => {
  const input = 'U'.repeat(20_000);
  const { trace } = sandbox().json('replay prison yard --moves - --trace', { input });
  expect(trace).toHaveLength(20_000);
});

test('replay says so when solve had no moves to give it', () => {
  const box = sandbox();
  const input = box.run('solve mario sealed.txt').out;
  const { code, err } = box.run('replay mario sealed.txt --moves -', { input });
  expect([code, err]).toEqual([1, 'Standard input held no moves.\n']);
});

test('play --json answers lines as they are typed, and stops with the game', () => {
  const { code, out } = sandbox().run('play mario walk.txt --json', {
    input: '\ufeffR r\r\n\narrl\nr\n',
  });
  expect([code, objectsIn(out)]).toMatchObject([0, WALK]);
});

test('play --json plays none of a line with an unknown move', () => {
  const { code, out } = sandbox().run('play mario walk.txt --json', { input: 'rx\n?' });
  expect(code).toBe(2);
  expect(objectsIn(out)).toEqual([
    { error: 'Move 2 is "x"; the moves of this game are r l a n.' },
    {
      move: null,
      event: 'start',
      status: 'playing',
      board: ['*$ @I', '#####'],
      player: { x: 0, y: 1 },
      score: 0,
      checkpoint: null,
    },
  ]);
});

test('play --json tells the score and the checkpoint', () => {
  const box = sandbox({ 'saves.txt': ' $^$ I\n######\n' });
  const last = objectsIn(box.run('play saves.txt --json', { input: 'rrr' }).out).at(-1);
  expect(last).toMatchObject({
    player: { x: 3, y: 1 },
    score: 2,
    checkpoint: { x: 2, y: 1, score: 1 },
  });
});

test('play --json tells where the guards are, go and hit', () => {
  const box = sandbox({ 'hall.txt': 'P       E\n\n0 4 1 R R L L\n' });
  const cells = (...cols) => cols.map((col) => ({ row: 0, col }));
  expect(objectsIn(box.run('play hall.txt --json', { input: 'R' }).out)).toEqual([
    {
      move: 'R',
      event: 'moved',
      status: 'playing',
      board: [' P   G  E'],
      player: { row: 0, col: 1 },
      exit: { row: 0, col: 8 },
      guards: [{ row: 0, col: 5, range: 1, patrol: 'RLLR' }],
      danger: { now: cells(4, 5, 6), next: cells(5, 6, 7) },
    },
  ]);
});

test('play --json answers a line that has only separators', () => {
  const { out } = sandbox().run('play mario walk.txt --json', { input: ',\n' });
  expect(objectsIn(out)).toEqual([{ error: 'That line holds no move.' }]);
});

test('play --json starts again, and with --keep-open also after the game', () => {
  const input = 'D\nrestart\nR\nD\nrestart\nDDRRRRUU\n';
  const events = (flag) => {
    const { code, out } = sandbox().run(`play prison yard --json ${flag}`, { input });
    return [code, ...objectsIn(out).map(({ event, error }) => event ?? error)];
  };
  const lost = ['moved', 'start', 'walked-into-range'];
  expect(events('')).toEqual([1, ...lost]);
  expect(events('--keep-open')).toEqual([
    0,
    ...lost,
    'The game is over; send "restart" to play again.',
    'start',
    ...Array(7).fill('moved'),
    'escaped',
  ]);
});

test.each([
  ['play missing.txt', { error: expect.stringContaining('missing.txt') }],
  ['play mario 1 --plain', { error: expect.stringMatching(/^option '--json' cannot/) }],
  ['play', { error: "missing required argument 'LEVEL'" }],
  ['solve mario bad.txt', { problems: [{ part: 'level', line: 1, column: 2 }] }],
])('the error of %s --json is JSON', (words, expected) => {
  const { code, out } = sandbox({ 'bad.txt': ' ?I\n###\n' }).run(`${words} --json`);
  expect([code, JSON.parse(out)]).toMatchObject([2, expected]);
});

test('play --json answers at once, and ends without waiting for the pipe to close', async () => {
  const { folder, env } = sandbox();
  const child = spawn(process.execPath, [BIN, 'play', 'prison', 'yard', '--json'], {
    cwd: folder,
    env,
  });
  const exit = once(child, 'exit');
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const [move, event] of [
    ['U', 'bumped'],
    ['R', 'walked-into-range'],
  ]) {
    child.stdin.write(`${move}\n`);
    expect(JSON.parse((await answers.next()).value)).toMatchObject({ move, event });
  }
  expect((await exit)[0]).toBe(1);
});

test('the mario cases are transcripts of the prompt game', () => {
  const box = sandbox();
  const cases = box.json('cases mario --out cases');
  const read = (name) => readFileSync(box.path(`cases/${name}`), 'utf8');
  for (const { name, files } of cases) expect([read(`${name}.txt`)]).toEqual(files);
  for (const name of ['death-restores-score', 'help', 'reset-restores']) {
    const { out } = box.run('classic', { cwd: box.path('cases'), input: read(`${name}.in`) });
    expect(out).toBe(read(`${name}.out`));
  }
  expect(box.run('cases mario --out cases')).toMatchObject({ code: 2, out: '' });
});

test('a prison case replays to its expected output', () => {
  const box = sandbox();
  box.run('cases prison --out cases');
  const read = (name) => readFileSync(box.path(`cases/${name}`), 'utf8');
  const input = read('shot-on-exit.in');
  const { trace } = box.json('replay prison cases/shot-on-exit --moves - --trace', { input });
  const shown = trace.map(({ board, status }) => `${board.join('\n')}\n${status}\n`).join('');
  expect(read('shot-on-exit.out').slice(-shown.length)).toBe(shown);
  expect(shown).toMatch(/lost\n$/);
  expect(box.run('cases prison').out).toContain('shot-on-exit: The guards move once more');
});
