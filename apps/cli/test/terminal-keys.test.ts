import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { markRepeats } from '../src/ui/terminal/held-keys.ts';
import { readKeys } from '../src/ui/terminal/read-keys.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The keys that some chunks make, with a mark on the repeats. A number is a pause in milliseconds. */
function keysOf(...steps) {
  const keys = [];
  const input = new PassThrough();
  const onKey = ({ name, repeat }) => keys.push(repeat ? `${name}*` : name);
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

test('wherever the input is cut, it gives the same keys', () => {
  const text = 'a\x1b[A\x1b\x1b[C\x1b]11;rgb:dd/aa\x1b\\\x1b[200~q\x1b[Bd\x1b[201~\x1bOD\x1béw';
  for (let cut = 1; cut < text.length; cut++) {
    expect(keysOf(text.slice(0, cut), 5, text.slice(cut))).toBe('a ArrowUp Paste ArrowLeft w');
  }
});
