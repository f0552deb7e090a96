import { setTimeout as sleep } from 'node:timers/promises';
import type { Files, Game } from '@tileturn/core';
import { COMMAND } from './built.ts';
import { median } from './measure.ts';
import { FRAME, lag, type Row } from './report.ts';
import { saveLevel } from './scratch.ts';
import { TerminalSession } from './terminal-session.ts';

const [DOWN, RIGHT, SHIFT_RIGHT] = ['\x1b[B', '\x1b[C', '\x1b[1;2C'];
/** More than a window shows, so that the board scrolls. */
const STEPS = 80;
/** About the pace of a held key. */
const PAUSE = 30;

/**
 * From a key to the frame that shows its paint, in `tileturn edit` at 80×24 with the solver on. The
 * player must be in the top left corner, above an open row.
 */
export async function* terminalStrokes(name: string, game: Game, files: Files): AsyncIterable<Row> {
  const session = new TerminalSession([COMMAND, 'edit', game.id, ...saveLevel(game, files)]);
  await session.until(/: you/);
  session.press(DOWN);

  /** The corner of the screen names what is at the cursor. */
  async function paint(keys: string, from: number): Promise<number[]> {
    const times: number[] = [];
    for (let x = from; x < from + STEPS; x++) {
      await sleep(PAUSE);
      session.press(keys);
      times.push(await session.until(new RegExp(`${game.cellName({ x, y: 1 })}: wall`, 'i')));
    }
    return times;
  }
  const dragged = await paint(SHIFT_RIGHT, 1);
  const single = await paint(`${RIGHT} `, 1 + STEPS);
  await session.close();
  yield lag(`Key to frame, terminal, a step of a stroke on ${name}`, median(dragged), FRAME, 1);
  yield lag('A move and a whole stroke there', median(single), FRAME, 1);
  yield lag('The slowest key there', Math.max(...dragged, ...single), FRAME);
}
