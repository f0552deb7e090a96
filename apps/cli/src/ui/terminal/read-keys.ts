/* eslint-disable no-control-regex -- this file is about control characters */

// Bytes from a terminal to keys. Ink's `useInput` joins keys that are typed fast, and hands on
// pasted text and the terminal's replies (`ESC [ 24 ; 80 R`) as if they were typed.

import type { Readable } from 'node:stream';
import { mouseReportOf, type MouseReport } from './mouse.ts';

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** One character of UTF-8. Input is read as bytes, since an old-style mouse report is not text. */
const CHARACTER = /(?:[\xc2-\xf4][\x80-\xbf]*|[^])/.source;

const TOKEN = anyOf(
  /\x1b\[200~[^]*?\x1b\[201~/, // a paste
  /https?:\/\/[^\x00-\x20]*/, // a link, from a terminal that does not mark pastes
  /\x1b+\[M[^]{3}/, // an old-style mouse report
  /\x1b+\[\[?[ -?]*[@-~]/, // a control sequence; a further Escape in front stands for Alt
  /\x1b[\]P_^X][^\x00-\x1f]*(?:\x07|\x1b\\)/, // a control string
  /\x1b+O[\d;]*./, // a function key
  new RegExp(`\x1b+${CHARACTER}`), // Alt with a key
  new RegExp(`\r\n|${CHARACTER}`),
);
/** The start of a sequence whose rest may be on its way. */
const UNFINISHED = /\x1b+(?:\[M[^]{0,2}|\[\[?[ -?]*|[\]P_^X][^\x00-\x1f]*\x1b?|O[\d;]*)?$/;
const UNFINISHED_CHARACTER =
  /\x1b*(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;
const ENDS_IN_MOUSE_REPORT = /\x1b\[M[^]{3}$/;

/** How long to wait for the rest. Escape alone is a key too, so that wait must not be felt. */
const ESCAPE_WAIT_MS = 50;
const SEQUENCE_WAIT_MS = 500;

/** What follows `ESC [` or `ESC O`. */
const SEQUENCES: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  '1;2A': 'Shift-ArrowUp',
  '1;2B': 'Shift-ArrowDown',
  '1;2C': 'Shift-ArrowRight',
  '1;2D': 'Shift-ArrowLeft',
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
};

export interface Key {
  /** As in `KeyboardEvent.key`. */
  readonly name: string;
  /** The text of a key named `Paste`. */
  readonly pasted?: string;
  /** What a key named `Mouse` reports. */
  readonly mouse?: MouseReport;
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

  input.setEncoding('latin1').on('data', read);
  return () => {
    clearTimeout(timer);
    input.off('data', read);
  };
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
}

function unfinishedEndOf(text: string): string {
  const paste = text.lastIndexOf(PASTE_START);
  if (paste > text.lastIndexOf(PASTE_END)) return text.slice(paste);
  if (ENDS_IN_MOUSE_REPORT.test(text)) return '';
  return (UNFINISHED.exec(text) ?? UNFINISHED_CHARACTER.exec(text))?.[0] ?? '';
}

function keyOf(bytes: string): Key | undefined {
  const mouse = mouseReportOf(bytes);
  if (mouse) return { name: 'Mouse', mouse };
  const token = Buffer.from(bytes, 'latin1').toString();
  if (token.startsWith(PASTE_START))
    return { name: 'Paste', pasted: token.slice(PASTE_START.length, -PASTE_END.length) };
  if (token.startsWith('http')) return { name: 'Paste', pasted: token };
  if (!token.startsWith('\x1b')) return { name: CONTROLS[token] ?? nameOf(token) };
  const name = SEQUENCES[/^\x1b[[O](.+)/.exec(token)?.[1] ?? ''];
  return name === undefined ? undefined : { name };
}

/** Ctrl with a letter sends its place in the alphabet. */
function nameOf(character: string): string {
  const isChord = /^[\x01-\x1a]$/.test(character);
  return isChord ? `Ctrl-${String.fromCharCode(character.charCodeAt(0) + 64)}` : character;
}
