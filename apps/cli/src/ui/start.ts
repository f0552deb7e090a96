// The ways into the Ink app.

import type { ReadStream } from 'node:tty';
import { Play, type Puzzle } from '@tileturn/shell';
import type { Reloads } from '../input/reload.ts';
import { openProgress } from '../system/progress.ts';
import { runInWorker } from '../system/workers.ts';
import { App } from './app.ts';
import { GameScreen } from './screens/game.tsx';
import { menu } from './screens/menu.ts';
import { chooseTheme, type Appearance } from './theme.ts';

export function openMenu(appearance: Appearance): Promise<void> {
  const app = makeApp(appearance);
  return app.run(menu(app));
}

export async function openGame(
  puzzle: Puzzle,
  reloads: Reloads | undefined,
  appearance: Appearance,
): Promise<void> {
  const app = makeApp(appearance);
  if (!reloads) return app.run(GameScreen.resume(app, puzzle));

  // A designer's drafts stay out of the saved games, where they would crowd out the player's own.
  const screen = new GameScreen(app, new Play(puzzle, runInWorker));
  const stop = reloads((level) =>
    typeof level === 'string' ? screen.reportFault(level) : screen.reload(level),
  );
  await app.run(screen).finally(stop);
}

export function watch(
  puzzle: Puzzle,
  moves: string,
  keyboard: ReadStream,
  appearance: Appearance,
): Promise<void> {
  const app = makeApp(appearance, keyboard);
  const play = new Play(puzzle, runInWorker);
  play.watch(moves);
  return app.run(new GameScreen(app, play, { onlyWatching: true }));
}

function makeApp(appearance: Appearance, keyboard: ReadStream = process.stdin): App {
  return new App(keyboard, chooseTheme(appearance), openProgress());
}
