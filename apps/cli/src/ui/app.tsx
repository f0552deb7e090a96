import { EventEmitter } from 'node:events';
import type { ReadStream } from 'node:tty';
import type { Size } from '@tileturn/core';
import { commandFor, type Command, type ProgressStore } from '@tileturn/shell';
import { Box, render, Text } from 'ink';
import type { ReactElement } from 'react';
import { print } from '../output.ts';
import { readKeys } from './keys.ts';
import { Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

/**
 * One page of the app. Its state is its own and not React's, so that each of many keys that arrive
 * together finds what the key before it left, and the lot is drawn once.
 */
export interface Screen {
  /** False if the screen has no use for the command; `back` then closes it. */
  handle(command: Command): boolean;
  draw(size: Size): ReactElement;
  close?(): void;
}

const SMALLEST: Size = { width: 40, height: 16 };

/** A stack of screens on a terminal. Keys go to the top one, and the app ends with the last. */
export class App {
  readonly theme: Theme;
  readonly store: ProgressStore;
  readonly #keyboard: ReadStream;
  readonly #terminal: Terminal;
  readonly #screens: Screen[] = [];
  #draw: (() => void) | undefined;
  #finish: (() => void) | undefined;
  #drawing: NodeJS.Immediate | undefined;
  #aside = false;

  constructor(keyboard: ReadStream, theme: Theme, store: ProgressStore) {
    this.theme = theme;
    this.store = store;
    this.#keyboard = keyboard;
    this.#terminal = new Terminal(keyboard);
  }

  /** Settles when the player leaves. */
  async run(first: Screen): Promise<void> {
    const terminal = this.#terminal;
    // In its debug mode Ink hands over each frame whole, at once.
    const page = Object.assign(new EventEmitter(), {
      columns: terminal.size.width,
      write: (frame: string) => void (this.#draw && frame && terminal.draw(frame)),
    });
    const ink = render(null, {
      stdout: page as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    this.#finish = ink.unmount;
    this.#draw = () => {
      page.columns = terminal.size.width;
      ink.rerender(this.#frame());
    };
    this.#screens.push(first);
    this.#draw();

    this.store.subscribe(this.changed);
    process.stdout.on('resize', this.#redraw);
    readKeys(this.#keyboard, (key) => this.#press(key));
    try {
      await ink.waitUntilExit();
    } finally {
      this.#quit();
      terminal.close();
      this.#keyboard.destroy();
    }
  }

  open(screen: Screen): void {
    this.#screens.push(screen);
    this.changed();
  }

  /** Puts a screen in the place of the top one. */
  replace(screen: Screen): void {
    this.#screens.pop()?.close?.();
    this.open(screen);
  }

  /** Asks for a frame. */
  changed = (): void => {
    this.#drawing ??= setImmediate(() => {
      this.#drawing = undefined;
      if (!this.#aside) this.#draw?.();
    });
  };

  /** Prints on the ordinary screen, where the terminal wraps the text itself, until a key is pressed. */
  printAside(text: string): void {
    this.#aside = true;
    this.#terminal.leave();
    print(text);
  }

  #press(key: string): void {
    const screen = this.#screens.at(-1);
    const command = commandFor(key);
    if (!screen) return;
    this.changed();
    if (key === 'Ctrl-C') this.#quit();
    else if (key === 'Ctrl-Z') this.#suspend();
    else if (key === 'Ctrl-L') this.#redraw();
    else if (this.#aside) this.#aside = false;
    // No move is made unseen.
    else if (!command || (this.#isTooSmall && command !== 'back')) return;
    else if (!screen.handle(command) && command === 'back') {
      this.#screens.pop()!.close?.();
      if (this.#screens.length === 0) this.#quit();
    }
  }

  #redraw = (): void => {
    this.#terminal.invalidate();
    this.changed();
  };

  #suspend(): void {
    if (process.platform === 'win32') return;
    this.store.flush();
    this.#terminal.close();
    // The whole job stops here, npm and all, and the next frame takes the screen again.
    process.kill(0, 'SIGTSTP');
  }

  #quit(): void {
    this.#draw = undefined;
    for (const screen of this.#screens.splice(0)) screen.close?.();
    this.store.flush();
    this.#finish?.();
  }

  get #isTooSmall(): boolean {
    const { width, height } = this.#terminal.size;
    return width < SMALLEST.width || height < SMALLEST.height;
  }

  #frame(): ReactElement {
    if (!this.#isTooSmall) return this.#screens.at(-1)!.draw(this.#terminal.size);
    return (
      <Box paddingRight={1}>
        <Text>
          The window is too small. Tileturn needs {SMALLEST.width}x{SMALLEST.height}.
        </Text>
      </Box>
    );
  }
}
