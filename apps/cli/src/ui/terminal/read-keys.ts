/* eslint-disable no-control-regex -- this file is about control characters */

// Bytes from a terminal to keys. Ink's `useInput` joins keys that are typed fast, and hands on
// pasted text and the terminal's replies (`ESC [ 24 ; 80 R`) as if they were typed.

import type { Readable } from 'node:stream';

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

const TOKEN = anyOf(
  /\x1b\[200~[^]*?\x1b\[201~/, // a paste
  /https?:\/\/\S*/, // a link, from a terminal that does not mark pastes
  /\x1b+\[\[?[ -?]*[@-~]/, // a control sequence; a further Escape in front stands for Alt
  /\x1b[\]P_^X][^\x00-\x1f]*(?:\x07|\x1b\\)/, // a control string
  /\x1b+O[\d;]*./, // a function key
  /\x1b+[^]/, // Alt with a key
  /\r\n|[^]/,
);
/** The start of a sequence whose rest may be on its way. */
const UNFINISHED = /\x1b+(?:\[\[?[ -?]*|[\]P_^X][^\x00-\x1f]*\x1b?|O[\d;]*)?$/;

/** How long to wait for the rest. Escape alone is a key too, so that wait must not be felt. */
const ESCAPE_WAIT_MS = 50;
const SEQUENCE_WAIT_MS = 500;

/** What follows `ESC [` or `ESC O`. */
const SEQUENCES: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  H: 'Home',
  F: 'End',
  '1~': 'Home',
  '3~': 'Delete',
  '4~': 'End',
  '5~': 'PageUp',
  '6~': 'PageDown',
};
const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\r\n': 'Enter',
  '\t': 'Tab',
  '\x7f': 'Backspace',
  '\b': 'Backspace',
  '\x03': 'Ctrl-C',
  '\x0c': 'Ctrl-L',
  '\x15': 'Ctrl-U',
  '\x1a': 'Ctrl-Z',
};

export interface Key {
  /** As in `KeyboardEvent.key`. */
  readonly name: string;
  /** The text of a key named `Paste`. */
  readonly pasted?: string;
  /** It comes from holding the key down. */
  readonly repeat?: boolean;
}

/** Calls `onKeys` with the keys that arrive together. Returns the way to stop. */
export function readKeys(input: Readable, onKeys: (keys: Key[]) => void): () => void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;

  function giveUp(): void {
    if (unfinished === '\x1b') onKeys([{ name: 'Escape' }]);
    unfinished = '';
  }

  function read(chunk: string): void {
    clearTimeout(timer);
    const text = unfinished + chunk;
    unfinished = unfinishedEndOf(text);
    const tokens = text.slice(0, text.length - unfinished.length).match(TOKEN) ?? [];
    onKeys(tokens.flatMap((token) => keyOf(token) ?? []));
    if (unfinished === '') return;
    timer = setTimeout(giveUp, /[^\x1b]/.test(unfinished) ? SEQUENCE_WAIT_MS : ESCAPE_WAIT_MS);
  }

  input.setEncoding('utf8').on('data', read);
  return () => {
    clearTimeout(timer);
    input.off('data', read);
  };
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');
}

function unfinishedEndOf(text: string): string {
  const paste = text.lastIndexOf(PASTE_START);
  if (paste > text.lastIndexOf(PASTE_END)) return text.slice(paste);
  return UNFINISHED.exec(text)?.[0] ?? '';
}

function keyOf(token: string): Key | undefined {
  if (token.startsWith(PASTE_START))
    return { name: 'Paste', pasted: token.slice(PASTE_START.length, -PASTE_END.length) };
  if (token.startsWith('http')) return { name: 'Paste', pasted: token };
  if (!token.startsWith('\x1b')) return { name: CONTROLS[token] ?? token };
  const name = SEQUENCES[/^\x1b[[O](.+)/.exec(token)?.[1] ?? ''];
  return name === undefined ? undefined : { name };
}
