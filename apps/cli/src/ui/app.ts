import type { ReadStream } from 'node:tty';
import type { Size } from '@tileturn/core';
import { commandFor, type Command, type ProgressStore } from '@tileturn/shell';
import { print } from '../system/output.ts';
import { Display, SMALLEST, TOO_SMALL, type Frame } from './display.tsx';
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
  draw(size: Size): Frame;
  /** It waits for a worker. If that answers soon, no frame is spent on saying so. */
  readonly busy?: boolean;
  close?(): void;
}

const PATIENCE_MS = 80;

/** A stack of screens on a terminal. Keys go to the top one, and the app ends with the last. */
export class App {
  readonly theme: Theme;
  readonly store: ProgressStore;
  readonly #keyboard: ReadStream;
  readonly #terminal: Terminal;
  readonly #display: Display;
  readonly #screens: Screen[] = [];
  #frameDue = false;
  #aside = false;

  constructor(keyboard: ReadStream, theme: Theme, store: ProgressStore) {
    this.theme = theme;
    this.store = store;
    this.#keyboard = keyboard;
    this.#terminal = new Terminal(keyboard);
    this.#display = new Display(this.#terminal, theme);
  }

  /** Settles when the player leaves. */
  async run(first: Screen): Promise<void> {
    this.#screens.push(first);
    this.#draw();

    this.store.subscribe(this.changed);
    process.stdout.on('resize', this.#redraw);
    readKeys(this.#keyboard, (key) => this.#press(key));
    try {
      await this.#display.closed;
    } finally {
      this.#quit();
      this.#terminal.close();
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
    if (this.#frameDue) return;
    this.#frameDue = true;
    setImmediate(() => {
      this.#frameDue = false;
      if (this.#screens.at(-1)?.busy) setTimeout(() => this.#draw(), PATIENCE_MS).unref();
      else this.#draw();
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
    for (const screen of this.#screens.splice(0)) screen.close?.();
    this.store.flush();
    this.#display.close();
  }

  get #isTooSmall(): boolean {
    const { width, height } = this.#terminal.size;
    return width < SMALLEST.width || height < SMALLEST.height;
  }

  #draw(): void {
    const screen = this.#screens.at(-1);
    if (!screen || this.#aside) return;
    this.#display.show(this.#isTooSmall ? TOO_SMALL : screen.draw(this.#terminal.size));
  }
}
