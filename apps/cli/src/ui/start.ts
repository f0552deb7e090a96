// The ways into the Ink app. It is loaded only when one of them is taken.

import type { ReadStream } from 'node:tty';
import type { Puzzle } from '@tileturn/shell';
import type { ProgressStore } from '@tileturn/shell/progress';
import { openProgress } from '../system/progress.ts';
import type { FirstScreen } from './run.tsx';
import type { Appearance } from './theme.ts';

/**
 * Ink reads these as it loads. Under CI it draws nothing, though the app starts only on a real
 * terminal; under DEV it looks for a debugger, though that setting is meant for other programs.
 */
const NOT_FOR_INK = ['CI', 'CONTINUOUS_INTEGRATION', 'DEV'];

export async function openApp(
  first: FirstScreen,
  appearance: Appearance,
  store: ProgressStore = openProgress(),
  keyboard: ReadStream = process.stdin,
): Promise<void> {
  for (const name of NOT_FOR_INK) delete process.env[name];
  await (await import('./run.tsx')).run(first, appearance, store, keyboard);
}

export function openMenu(appearance: Appearance): Promise<void> {
  return openApp({ kind: 'home' }, appearance);
}

export function watch(
  puzzle: Puzzle,
  moves: string,
  keyboard: ReadStream,
  appearance: Appearance,
): Promise<void> {
  return openApp({ kind: 'replay', puzzle, moves }, appearance, openProgress(), keyboard);
}
