import { describe, expect, test } from 'vitest';
import { asUnprivileged, LEVELS, needsPosix, sandbox } from './support.ts';

const MIB = 1024 * 1024;
const refusal = (message) => ({ code: 2, out: '', err: expect.stringContaining(message) });
const flat = (cells) => ` I\n${'#'.repeat(cells / 2)}\n`;
const hall = { 'map.txt': `PE\n${'\n'.repeat(3)}${' '.repeat(1001)}\n` };
const guards = (count) => Array.from({ length: count }, (_, col) => `4 ${col} 1\n`).join('');

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['the UTF-16 of PowerShell', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['no final newline', (text) => text.trimEnd()],
  ['empty lines at the end', (text) => `${text}\n\n`],
  ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['lower case', (text) => text.toLowerCase()],
])('files with %s give the same result', (_, vary) => {
  const varied = Object.entries(LEVELS).map(([name, text]) => [name, vary(text)]);
  expect(sandbox(Object.fromEntries(varied)).json('check .')).toEqual(sandbox().json('check .'));
});

describe('bad files', () => {
  test('every problem comes with file, line and column, and no trace', () => {
    const { code, err } = sandbox({ 'bad.txt': ' ?I\n#\t#\n' }).run('solve mario bad.txt');
    expect(code).toBe(2);
    expect(err).toMatch(/^bad.txt:1:2: unknown tile.*\nbad.txt:2:2: a tab.*\n$/);
  });

  test.each([
    ['solve mario gone.txt', 'gone.txt: no such file'],
    ['solve mario yard', 'is a prison level, not a mario one'],
    ['play mario wide.txt', 'not UTF-8'],
    ['solve prison yard/guards.txt yard/map.txt', 'wrong order'],
  ])('`%s` is refused', (words, message) => {
    const { run } = sandbox({ 'wide.txt': Buffer.from(LEVELS['walk.txt'], 'utf16le') });
    expect(run(words)).toEqual(refusal(message));
  });

  test('an unreadable file is named', () => {
    const box = sandbox();
    box.shell('chmod 000 walk.txt');
    expect(asUnprivileged(box)('solve mario walk.txt')).toEqual(
      refusal('walk.txt: permission denied'),
    );
  });

  test('control characters in names and titles stay text', () => {
    needsPosix();
    const name = 'a\x1b[2J\x07.txt';
    const { run } = sandbox({ [name]: LEVELS['walk.txt'], [`bad${name}`]: '?' });
    const link = run(['share', 'mario', name]).out.trim();
    for (const words of [
      'check .',
      `play ${link}`,
      `solve mario gone${name}`,
      name,
      `solve --${name}`,
    ]) {
      const { out, err } = run(words);
      expect(out + err, words).toContain('a\\u001b[2J\\u0007');
      expect(out + err, words).not.toContain('\x1b');
    }
  });
});

describe('limits', () => {
  const padded = (bytes) => LEVELS['walk.txt'].padEnd(bytes, '\n');
  test.each([
    ['4 MiB', 'mario a.txt', 4 * MIB, 1, (size) => ({ 'a.txt': padded(size) })],
    ['1,000,000 cells', 'mario a.txt', 1e6, 2, (size) => ({ 'a.txt': flat(size) })],
    ['1,000 guards', 'prison .', 1000, 1, (size) => ({ ...hall, 'guards.txt': guards(size) })],
    [
      '1,000 moves',
      'prison .',
      1000,
      1,
      (size) => ({ ...hall, 'guards.txt': `4 0 1${' L'.repeat(size)}` }),
    ],
  ])('%s is taken, and more is refused', (limit, level, most, step, filesOf) => {
    expect(sandbox(filesOf(most)).run(`solve ${level}`)).toMatchObject({ code: 0, err: '' });
    expect(sandbox(filesOf(most + step)).run(`solve ${level}`)).toEqual(refusal(limit));
  });

  test.each(['mario walk.txt', 'prison yard'])(
    '%s replays 1,000,000 moves in a small heap, and no more',
    (level) => {
      const { run, json, env } = sandbox();
      const words = `replay ${level} --moves -`;
      const small = { ...env, NODE_OPTIONS: '--max-old-space-size=128' };
      expect(json(words, { input: 'l\r\n'.repeat(1e6), env: small }).turns).toBe(1e6);
      expect(run(words, { input: 'l'.repeat(1e6 + 1) })).toEqual(refusal('1,000,000 moves'));
    },
  );

  test.each([
    'yes l | tileturn replay mario walk.txt --moves -',
    'yes " " | tileturn share mario walk.txt --moves -',
    'tileturn play mario walk.txt < /dev/zero',
    'tileturn classic < /dev/zero',
    'tileturn solve mario /dev/zero',
  ])('endless input is refused: %s', (line) => {
    expect(sandbox().shell(line)).toMatchObject({ code: 2, err: expect.stringContaining('limit') });
  });
});
