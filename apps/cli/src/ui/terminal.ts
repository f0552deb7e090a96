import type { ReadStream } from 'node:tty';
import type { Size } from '@tileturn/core';
import { atExit } from '../system/exit.ts';

// The alternate screen, no cursor and no wrapping; and back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
// Terminals that know these show all that is between them at once.
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/**
 * Owns the screen while the game is on it, and gives it back however the process ends. Ink's own
 * writer is not used: it draws nothing under CI=true, and wipes the scrollback when a frame is as
 * tall as the window.
 */
export class Terminal {
  readonly #keyboard: ReadStream;
  /** The rows on the screen; nothing while the screen is not ours. */
  #shown: (string | undefined)[] | undefined;

  constructor(keyboard: ReadStream) {
    this.#keyboard = keyboard;
    atExit(() => this.close());
  }

  /** Some terminals report no size. */
  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** Takes the screen if need be, and writes the rows that have changed. */
  draw(lines: readonly string[]): void {
    const before = this.#shown;
    const rows = Array.from({ length: this.size.height }, (_, y) => lines[y] ?? '');
    // Erasing after a row leaves no blank moment. Frames keep off the last column, which it would take.
    const changes = rows.map((row, y) => (row === before?.[y] ? '' : `\x1b[${y + 1}H${row}\x1b[K`));
    if (!before) this.#keyboard.setRawMode(true);
    this.#shown = rows;
    const text = (before ? '' : ENTER) + changes.join('');
    if (text) process.stdout.write(BEGIN_FRAME + text + END_FRAME);
  }

  /** Has the next frame drawn whole. */
  invalidate(): void {
    this.#shown &&= [];
  }

  /** Shows the ordinary screen until the next frame. */
  leave(): void {
    if (this.#shown) process.stdout.write(LEAVE);
    this.#shown = undefined;
  }

  close(): void {
    this.leave();
    if (this.#keyboard.isRaw) this.#keyboard.setRawMode(false);
  }
}
