/* eslint-disable no-control-regex -- this file is about control characters */

// xterm's mouse protocol. A terminal that lacks the SGR form of a report sends the old one.

import type { Point } from '@tileturn/core';

/** Asks for presses, releases and drags, in the SGR form; and back. */
export const REPORT_MOUSE = '\x1b[?1002h\x1b[?1006h';
export const IGNORE_MOUSE = '\x1b[?1006l\x1b[?1002l';

/** `x` and `y` count the screen's columns and rows from 0. */
export type MouseReport = Point &
  (
    | { readonly action: 'press' | 'drag'; readonly button: 'left' | 'right' }
    | { readonly action: 'release' }
    | { readonly action: 'wheel'; readonly by: Point }
  );

const SGR = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;
/** Each number is sent as one byte, with this added. */
const OLD = /^\x1b\[M([^])([^])([^])$/;
const OLD_OFFSET = 32;

// The bits of a report's first number.
const BUTTON = 0b11;
const SHIFT = 4;
const MOTION = 32;
const WHEEL = 64;
const EXTRA_BUTTONS = 128;

const BUTTONS = ['left', undefined, 'right'] as const;
const NO_BUTTON = 3;

/** Nothing for bytes that are no report, or one that is of no use. */
export function mouseReportOf(bytes: string): MouseReport | undefined {
  const sgr = SGR.exec(bytes);
  const numbers = sgr
    ? sgr.slice(1, 4).map(Number)
    : OLD.exec(bytes)
        ?.slice(1)
        .map((byte) => byte.charCodeAt(0) - OLD_OFFSET);
  if (!numbers) return undefined;
  const [code, column, row] = numbers as [number, number, number];
  const at = { x: column - 1, y: row - 1 };
  const index = code & BUTTON;
  if (code & EXTRA_BUTTONS) return undefined;
  if (code & WHEEL) {
    // The wheel's buttons are up, down, left and right.
    const step = index % 2 === 0 ? -1 : 1;
    const by = index > 1 || code & SHIFT ? { x: step, y: 0 } : { x: 0, y: step };
    return { ...at, action: 'wheel', by };
  }
  if (sgr?.[4] === 'm' || index === NO_BUTTON) return { ...at, action: 'release' };
  const button = BUTTONS[index];
  // The old form has no number for a place past column or row 223.
  if (!button || at.x < 0 || at.y < 0) return undefined;
  return { ...at, action: code & MOTION ? 'drag' : 'press', button };
}
