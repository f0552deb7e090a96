import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { markRepeats } from '../src/ui/terminal/held-keys.ts';
import { readKeys } from '../src/ui/terminal/read-keys.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The keys that some chunks of bytes make, with a mark on the repeats. A number is a pause in milliseconds. */
function keysOf(...steps) {
  const keys = [];
  const input = new PassThrough();
  const onKey = ({ name, repeat, mouse }) =>
    keys.push(mouse ? `${mouse.action}@${mouse.x},${mouse.y}` : repeat ? `${name}*` : name);
  readKeys(
    input,
    markRepeats(onKey, ({ name }) => name === 'Enter' || name === 'Escape'),
  );
  for (const step of [...steps, 1000]) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else input.emit('data', step);
  }
  return keys.join(' ');
}

const held = (key, interval) => [key, 400, key, interval, key, interval, key];

test.each([30, 90])('a key that repeats every %i ms is pressed once', (interval) => {
  expect(keysOf(...held('\r', interval))).toBe('Enter Enter* Enter* Enter*');
  expect(keysOf(...held('\x1b', interval))).toMatch(/^Escape( Escape\*)*$/);
});

test('a key that may repeat is never kept waiting, so its first repeat passes for a press', () => {
  expect(keysOf(...held('u', 30))).toBe('u u u* u*');
});

test('taps, keys typed ahead and a key after a hold are all presses, in order', () => {
  expect(keysOf('\r', 150, '\r', 150, '\r', 20, 'd')).toBe('Enter Enter Enter d');
  expect(keysOf('\r\r\r')).toBe('Enter Enter Enter');
  expect(keysOf(...held('\r', 30), 200, '\r')).toMatch(/Enter\* Enter$/);
});

const bytesOf = (text) => Buffer.from(text).toString('latin1');

test.each([
  [
    bytesOf('a\x1b[A\x1b\x1b[C\x1b]11;rgb:dd/aa\x1b\\\x1b[200~q\x1b[Bd\x1b[201~\x1bOD\x1béw'),
    'a ArrowUp Paste ArrowLeft w',
  ],
  [bytesOf('é😀\x13\x1b[1;2C'), 'é 😀 Ctrl-S Shift-ArrowRight'],
  ['\x1b[<0;3;4M\x1b[<32;300;4M\x1b[<0;5;4mq', 'press@2,3 drag@299,3 release@4,3 q'],
  // The bytes of an old-style report may look like keys, or like one character of UTF-8.
  ['\x1b[M r!\x1b[M@\xc3\xa9\x1b[M#!\xe9\x1b[M!qqa', 'press@81,0 drag@162,136 release@0,200 a'],
])('wherever %j is cut, it gives the same keys', (bytes, keys) => {
  for (let cut = 1; cut < bytes.length; cut++) {
    expect(keysOf(bytes.slice(0, cut), 5, bytes.slice(cut))).toBe(keys);
  }
});
