// Ink 6 draws below the prompt, and knows nothing of the alternate screen or of being suspended.

import type { ReadStream } from 'node:tty';
import type { Size } from '@tileturn/core';
import { Box, render } from 'ink';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { atExit } from '../../system/exit.ts';
import { IGNORE_MOUSE, REPORT_MOUSE } from './mouse.ts';

// The alternate screen with no cursor and no wrapping; and back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const MARK_PASTES = '\x1b[?2004h';
const UNMARK_PASTES = '\x1b[?2004l';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';

export const SMALLEST: Size = { width: 40, height: 16 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

export interface Terminal {
  readonly window: Size;
  /** The app's room, never less than `SMALLEST` gives. Ink clears the terminal for a frame that uses the window's last row. */
  readonly room: Size;
  redraw(): void;
  suspend(): void;
  /** While the mouse is reported, the terminal does not select text with it. */
  reportMouse(wanted: boolean): void;
  /** Prints on the ordinary screen, where the terminal wraps text so that it can be copied whole. */
  printAside(text: string): void;
  /** Comes back from `printAside`. */
  comeBack(): void;
}

const TerminalContext = createContext<Terminal | undefined>(undefined);

export function useTerminal(): Terminal {
  return use(TerminalContext)!;
}

/** Runs an app on the whole screen, and gives the screen back however the process ends. */
export async function renderFullScreen(
  app: ReactNode,
  stdin: ReadStream,
  onSuspend: () => void,
): Promise<void> {
  const { stdout } = process;
  let onScreen = false;
  let wantsMouse = false;

  function frame(display: 'flex' | 'none'): ReactElement {
    // Some terminals report no size.
    const window = { width: (stdout.columns ||= 80), height: (stdout.rows ||= 24) };
    const room = {
      width: Math.max(window.width, SMALLEST.width),
      height: Math.max(window.height, SMALLEST.height) - 1,
    };
    return (
      <TerminalContext value={{ window, room, redraw, suspend, reportMouse, printAside, comeBack }}>
        <Box display={display} height={window.height - 1} flexDirection="column">
          {app}
        </Box>
      </TerminalContext>
    );
  }

  function setScreen(on: boolean): void {
    if (on === onScreen) return;
    if (wantsMouse) stdout.write(on ? REPORT_MOUSE : IGNORE_MOUSE);
    stdout.write(on ? ENTER : LEAVE);
    onScreen = on;
  }

  function reportMouse(wanted: boolean): void {
    if (onScreen && wanted !== wantsMouse) stdout.write(wanted ? REPORT_MOUSE : IGNORE_MOUSE);
    wantsMouse = wanted;
  }

  function setKeyboard(raw: boolean): void {
    if (raw === stdin.isRaw) return;
    stdout.write(raw ? MARK_PASTES : UNMARK_PASTES);
    stdin.setRawMode(raw);
  }

  /** Ink then remembers an empty frame, and writes nothing until the next `redraw`. */
  function hide(): void {
    ink.rerender(frame('none'));
  }

  function redraw(): void {
    if (!onScreen) return;
    hide();
    stdout.write(HOME + ERASE_BELOW);
    ink.rerender(frame('flex'));
  }

  function printAside(text: string): void {
    hide();
    setScreen(false);
    stdout.write(`${text}\n`);
  }

  function comeBack(): void {
    setScreen(true);
    redraw();
  }

  function stop(pid: number, signal: NodeJS.Signals): void {
    const wasOnScreen = onScreen;
    onSuspend();
    hide();
    setScreen(false);
    setKeyboard(false);
    process.off('SIGTSTP', stopAlone).kill(pid, signal);
    // Execution goes on here after `fg`. The window may have been resized meanwhile.
    process.on('SIGTSTP', stopAlone);
    setKeyboard(true);
    setScreen(wasOnScreen);
    process.kill(process.pid, 'SIGWINCH');
  }

  function stopAlone(): void {
    stop(process.pid, 'SIGSTOP');
  }

  /** Stops the whole job, npm included, as Ctrl-Z does outside raw mode. */
  function suspend(): void {
    if (process.platform !== 'win32') stop(0, 'SIGTSTP');
  }

  function close(): void {
    process.off('SIGWINCH', hide).off('SIGWINCH', redraw).off('SIGTSTP', stopAlone);
    ink.unmount();
    setScreen(false);
    setKeyboard(false);
  }

  // Hidden before Node learns the new size, as Ink wipes the scrollback if its frame no longer fits.
  process.prependListener('SIGWINCH', hide).on('SIGWINCH', redraw).on('SIGTSTP', stopAlone);
  atExit(close);
  setKeyboard(true);
  setScreen(true);
  const ink = render(frame('flex'), {
    stdin,
    incrementalRendering: true,
    patchConsole: false,
    isScreenReaderEnabled: false,
    // No limit: a key is answered at once, and `hide` has taken effect when it returns.
    maxFps: 0,
    // Each frame starts from the top. Left to itself, Ink 6.8 moves up one row too few.
    onRender: () => onScreen && stdout.write(HOME),
  });
  try {
    await ink.waitUntilExit();
  } finally {
    close();
    stdin.destroy();
  }
}
