import { expect, test } from 'vitest';
import { commandFor, keyOf, KEYS } from '../src/play/index.ts';

test('each key has one command, whatever the case', () => {
  for (const [command, keys] of Object.entries(KEYS)) {
    for (const key of keys) expect(commandFor(key)).toBe(command);
  }
  expect([commandFor('W'), commandFor('F5')]).toEqual(['up', undefined]);
});

/** What the three rows of letters type, from the left. */
const LAYOUTS = {
  qwerty: "qwertyuiop[]asdfghjkl;'zxcvbnm,./",
  azerty: 'azertyuiop^$qsdfghjklmùwxcvbn,;:!',
  qwertz: 'qwertzuiopü+asdfghjklöäyxcvbnm,.-',
  dvorak: "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
  colemak: "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
  russian: 'йцукенгшщзхъфывапролджэячсмитьбю.',
  greek: ";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./",
};
const SIGNS = {
  '[': 'BracketLeft',
  ']': 'BracketRight',
  ';': 'Semicolon',
  "'": 'Quote',
  ',': 'Comma',
  '.': 'Period',
  '/': 'Slash',
};
const CODES = [...LAYOUTS.qwerty].map((key) => SIGNS[key] ?? `Key${key.toUpperCase()}`);

const commandOf = (press) => commandFor(keyOf(press, { wasd: true }) ?? '');

test.each(Object.entries(LAYOUTS))(
  'on %s the WASD position moves, and every command has a key',
  (name, keys) => {
    const presses = CODES.map((code, index) => ({ code, key: keys[index] }));
    const at = (code) => commandOf(presses[CODES.indexOf(code)]);
    expect(['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(at)).toEqual(['up', 'left', 'down', 'right']);

    const shifted = presses.map(({ code, key }) => ({
      code,
      key: key.toUpperCase(),
      shiftKey: true,
    }));
    // AZERTY types its full stop with Shift.
    const stop = name === 'azerty' ? [{ code: 'Comma', key: '.', shiftKey: true }] : [];
    const common = [' ', '?', 'Escape'].map((key) => ({ key, code: '' }));
    const reached = [...presses, ...shifted, ...stop, ...common].map(commandOf);
    expect(Object.keys(KEYS).filter((command) => !reached.includes(command))).toEqual([]);
  },
);

test.each([
  [{ key: 'z', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyW', metaKey: true }, 'undo'],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'redo'],
  [{ key: 'y', code: 'KeyY', ctrlKey: true }, 'redo'],
  [{ key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  [{ key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
  [{ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, undefined],
  [{ key: ']', code: 'Digit9', ctrlKey: true, altKey: true }, 'later'],
  [{ key: '?', code: 'Digit7', shiftKey: true }, 'help'],
  [{ key: '؟', code: 'Slash', shiftKey: true }, 'help'],
  [{ key: ',', code: 'Slash', shiftKey: true }, 'help'],
  [{ key: 'Process', code: 'KeyU' }, 'undo'],
  [{ key: 'ArrowUp', code: 'Numpad8' }, 'up'],
])('%o is %s', (press, command) => {
  expect(commandOf(press)).toBe(command);
});

test('the row of digits gives digits on AZERTY too', () => {
  expect(keyOf({ key: 'é', code: 'Digit2' })).toBe('2');
});
