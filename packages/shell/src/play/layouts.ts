/** What matters of a browser's `KeyboardEvent`. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
}

/** What the keys other than letters and digits type on a US keyboard. */
const SIGNS: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
};

const MOVE_KEYS = /^Key[WASD]$/;

/**
 * The key that a press stands for on any layout, as the tables of keys name it. Ctrl-Z is `z`, and
 * Ctrl-Y and Ctrl-Shift-Z are `y`; any other chord is the browser's, and gives nothing.
 *
 * With `wasd`, the four keys in that position are `w a s d` whatever they type. Shift gives back the
 * letter that is printed on them, which may be a shortcut.
 */
export function keyOf(press: KeyPress, { wasd = false } = {}): string | undefined {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = press;
  // Windows reports AltGr as Ctrl and Alt together.
  if (ctrlKey && altKey) return /^[^\p{L}\d]$/u.test(key) ? key : undefined;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const letter = latinKey(press);
    if (letter === 'z') return shiftKey ? 'y' : 'z';
    return letter === 'y' && ctrlKey ? letter : undefined;
  }
  // AZERTY types signs on the row of digits.
  if (!shiftKey && (code.startsWith('Digit') || (wasd && MOVE_KEYS.test(code))))
    return byPosition(code);
  return latinKey(press);
}

/** What the key types or, where a US keyboard could not type that, what it would type there. */
function latinKey({ key, code, shiftKey }: KeyPress): string {
  // Some layouts put a comma or a dead key on `?`, and some write that sign another way.
  if (shiftKey && code === 'Slash' && !/^[a-z]$/i.test(key)) return '?';
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  // Named keys, such as ArrowUp, have no position in the table and stay as they are.
  return byPosition(code) ?? key;
}

function byPosition(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]!.toLowerCase() ?? SIGNS[code];
}
