import type { ReadStream } from 'node:tty';
import type { Puzzle } from '@tileturn/shell';
import type { ProgressStore } from '@tileturn/shell/progress';
import type { ReactElement } from 'react';
import type { Opening } from '../input/open-for-play.ts';
import { App } from './app.tsx';
import { EditorScreen, type Editable } from './editor/editor-screen.tsx';
import { sayWhatIsLeft } from './parting.ts';
import { ReplayScreen } from './screens/game.tsx';
import { HomeScreen } from './screens/home.tsx';
import { screenFor } from './screens/open.tsx';
import { renderFullScreen } from './terminal/full-screen.tsx';
import { chooseTheme, type Appearance } from './theme.ts';

/** As data, for commands that have not loaded React. */
export type FirstScreen =
  | Opening
  | { readonly kind: 'home' }
  | { readonly kind: 'edit'; readonly level: Editable }
  | { readonly kind: 'replay'; readonly puzzle: Puzzle; readonly moves: string };

export async function run(
  first: FirstScreen,
  appearance: Appearance,
  store: ProgressStore,
  keyboard: ReadStream,
): Promise<void> {
  const began = Date.now();
  await renderFullScreen(
    <App theme={chooseTheme(appearance)} store={store}>
      {screenOf(first)}
    </App>,
    keyboard,
    () => store.flush(),
  );
  sayWhatIsLeft(store, began);
}

function screenOf(first: FirstScreen): ReactElement {
  if (first.kind === 'home') return <HomeScreen />;
  if (first.kind === 'replay') return <ReplayScreen {...first} />;
  if (first.kind === 'edit') return <EditorScreen level={first.level} />;
  return screenFor(first);
}
