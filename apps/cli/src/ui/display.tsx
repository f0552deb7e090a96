import { EventEmitter } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import type { Size } from '@tileturn/core';
import { Box, render, Text, type Instance } from 'ink';
import type { ReactElement } from 'react';
import type { Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

/** Pages keep to this many columns in the middle of a wide window. A canvas may be wider. */
export const PAGE_WIDTH = 80;
export const SMALLEST: Size = { width: 40, height: 16 };

export interface Frame {
  readonly page: ReactElement;
  /** Finished rows of one width, for the page's `Canvas`. */
  readonly canvas?: readonly string[];
}

/** No other text starts in a page's first column. */
const CANVAS_MARK = 'canvas';

/**
 * Keeps rows free for `Frame.canvas`. Ink takes text apart character by character, which for a
 * board that fills the window would take several times as long as a frame may.
 */
export function Canvas({ height }: { height: number }): ReactElement {
  return (
    <Box width="100%" height={height} flexShrink={0}>
      <Text>{CANVAS_MARK}</Text>
    </Box>
  );
}

export const TOO_SMALL: Frame = {
  page: (
    <Box paddingX={1}>
      <Text>
        The window is too small. Tileturn needs {SMALLEST.width}x{SMALLEST.height}.
      </Text>
    </Box>
  ),
};

/** Has Ink lay frames out, and puts them on a terminal. */
export class Display {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #ink: Instance;
  readonly #paper = Object.assign(new EventEmitter(), {
    columns: PAGE_WIDTH,
    text: '',
    write(text: string): void {
      this.text = text;
    },
  });
  /** Rejects if a component throws. */
  readonly closed: Promise<unknown>;

  constructor(terminal: Terminal, theme: Theme) {
    this.#theme = theme;
    this.#terminal = terminal;
    // In its debug mode Ink hands over each frame whole, at once.
    this.#ink = render(null, {
      stdout: this.#paper as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    this.closed = this.#ink.waitUntilExit();
  }

  show({ page, canvas = [] }: Frame): void {
    const { width } = this.#terminal.size;
    const marginFor = (columns: number): string => ' '.repeat((width - columns) >> 1);
    this.#paper.columns = Math.min(width, PAGE_WIDTH);
    this.#ink.rerender(page);

    const lines = this.#paper.text.replaceAll('…', this.#theme.signs.cut).split('\n');
    const rows = lines.map((line) => line && marginFor(this.#paper.columns) + line);
    const margin = marginFor(stripVTControlCharacters(canvas[0] ?? '').length);
    rows.splice(lines.indexOf(CANVAS_MARK), canvas.length, ...canvas.map((row) => margin + row));
    this.#terminal.draw(rows);
  }

  close(): void {
    this.#ink.unmount();
  }
}
