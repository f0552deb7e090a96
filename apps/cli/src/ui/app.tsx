import { keepCheckingPacks } from '@tileturn/shell/library';
import type { ProgressStore } from '@tileturn/shell/progress';
import { Box, Text, useApp } from 'ink';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { runInWorker } from '../system/workers.ts';
import { StoreContext } from './hooks/use-progress.ts';
import { Screens } from './navigation.tsx';
import { isTooSmall, SMALLEST, useTerminal } from './terminal/full-screen.tsx';
import { Keyboard } from './terminal/keyboard.tsx';
import { ThemeContext, type Theme } from './theme.ts';

interface AppProps {
  readonly theme: Theme;
  readonly store: ProgressStore;
  /** The first screen. */
  readonly children: ReactNode;
}

export function App({ theme, store, children }: AppProps): ReactElement {
  const { exit } = useApp();
  const tooSmall = isTooSmall(useTerminal().window);
  useEffect(() => keepCheckingPacks(store, runInWorker), [store]);
  return (
    <ThemeContext value={theme}>
      <StoreContext value={store}>
        <Keyboard>
          {tooSmall && (
            <Box paddingX={1}>
              <Text>
                The window is too small. Tileturn needs {SMALLEST.width}x{SMALLEST.height}.
              </Text>
            </Box>
          )}
          <Box flexGrow={1} display={tooSmall ? 'none' : 'flex'}>
            <Screens onLeave={exit}>{children}</Screens>
          </Box>
        </Keyboard>
      </StoreContext>
    </ThemeContext>
  );
}
