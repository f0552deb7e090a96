/* eslint-disable no-control-regex -- this file is about control characters */

// Bytes from a terminal to keys. Ink's own reader joins keys that are typed fast, and hands on the
// terminal's replies (`ESC [ 24 ; 80 R`, `ESC ] 11 ; rgb:...`) as if they were typed.

import type { Readable } from 'node:stream';

/** A control sequence, a control string, a function key, Alt with a key, or one character. */
const TOKEN =
  /\x1b\[\[?[ -?]*[@-~]|\x1b[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\)|\x1bO.|\x1b[ -~]|\r\n|[^]/gu;
/** The start of one of those, whose rest may be on its way. */
const UNFINISHED = /\x1b(?:\[\[?[ -?]*|[\]P_^][^\x00-\x1f]*\x1b?|O)?$/;
const ARROW = /^\x1b(?:O|\[(?:1;\d+)?)([A-D])$/;

/** How long to wait for the rest. Escape alone is a key too, so that wait must not be felt. */
const ESCAPE_WAIT_MS = 50;
const SEQUENCE_WAIT_MS = 500;

const ARROWS = { A: 'ArrowUp', B: 'ArrowDown', C: 'ArrowRight', D: 'ArrowLeft' } as const;
const NAMES: Readonly<Record<string, string>> = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\r\n': 'Enter',
  '\x1b': 'Escape',
  '\x7f': 'Backspace',
  '\b': 'Backspace',
  '\x03': 'Ctrl-C',
  '\x0c': 'Ctrl-L',
  '\x1a': 'Ctrl-Z',
};

/** Calls `onKey` for each key, named as by `KeyboardEvent.key`. */
export function readKeys(input: Readable, onKey: (key: string) => void): void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;

  function giveUp(): void {
    if (unfinished === '\x1b') onKey('Escape');
    unfinished = '';
  }

  input.setEncoding('utf8').on('data', (chunk: string) => {
    clearTimeout(timer);
    const text = unfinished + chunk;
    unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    for (const [token] of text.slice(0, text.length - unfinished.length).matchAll(TOKEN)) {
      const key = keyOf(token);
      if (key) onKey(key);
    }
    if (unfinished === '') return;
    timer = setTimeout(giveUp, unfinished === '\x1b' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS);
  });
}

function keyOf(token: string): string | undefined {
  const arrow = ARROW.exec(token)?.[1] as keyof typeof ARROWS | undefined;
  if (arrow) return ARROWS[arrow];
  return NAMES[token] ?? (token.startsWith('\x1b') ? undefined : token);
}
