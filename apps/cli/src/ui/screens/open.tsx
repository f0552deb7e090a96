import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { printable } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { looksLikeLink } from '@tileturn/shell/links';
import { Box, Text } from 'ink';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { openForPlay, type Opening } from '../../input/open-for-play.ts';
import { targetOf } from '../../input/target.ts';
import { runInWorker } from '../../system/workers.ts';
import { Notes, Page, useLayout } from '../components/page.tsx';
import { Line } from '../components/text.tsx';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { COLOURS, useTheme } from '../theme.ts';
import { GameScreen, ReloadingScreen } from './game.tsx';
import { PackScreen } from './pack.tsx';

export function screenFor(opening: Opening): ReactElement {
  if (opening.kind === 'pack') return <PackScreen pack={opening.pack} />;
  if (opening.kind === 'reloading') return <ReloadingScreen {...opening} />;
  return <GameScreen puzzle={opening.puzzle} own={opening.own} theirMoves={opening.moves} />;
}

/** Takes what `tileturn play` takes, typed or pasted. */
export function OpenScreen(): ReactElement {
  const store = useStore();
  const navigation = useNavigation();
  const { ascii } = useTheme();
  const [{ text, failure }, setField] = useState<{ text: string; failure?: string }>({ text: '' });
  const layout = useLayout([
    { keys: 'Enter', label: 'open' },
    { keys: 'Ctrl-U', label: 'clear' },
    { keys: 'Esc', label: 'back' },
  ]);
  const { width } = layout.body;

  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function open(): Promise<void> {
    work.current?.abort();
    const { signal } = (work.current = new AbortController());
    try {
      const target = targetOf(wordsOf(text));
      const opening = await openForPlay(target, store, (job) => runInWorker(job, signal));
      if (!signal.aborted) navigation.replace(screenFor(opening));
    } catch (error) {
      if (!signal.aborted) setField({ text, failure: (error as Error).message });
    }
  }
  useKeys(({ name, pasted }) => {
    if (name === 'Escape') navigation.back();
    else if (name === 'Enter' && text.trim()) void open();
    else if (name === 'Backspace') setField({ text: text.replace(/.$/su, '') });
    else if (name === 'Ctrl-U') setField({ text: '' });
    else if (pasted || /^\P{Cc}$/u.test(name)) setField({ text: text + (pasted ?? name) });
  });

  return (
    <Page layout={layout} title="Open a pack or a level">
      <Text>Type or paste a path or a link.</Text>
      <Box width={width} borderStyle={ascii ? 'classic' : 'round'} borderDimColor paddingX={1}>
        <Line>
          {printable(text.slice(-width).replace(/\s/g, ' ')).slice(5 - width)}
          <Text inverse> </Text>
        </Line>
      </Box>
      <Notes width={width} height={6}>
        <Text color={COLOURS.bad}>{failure}</Text>
      </Notes>
    </Page>
  );
}

/** A file that is dropped on a terminal arrives quoted, or with its spaces escaped. */
function wordsOf(text: string): string[] {
  const path = text
    .trim()
    .replace(/^(['"])(.*)\1$/s, '$2')
    .replace(/^~(?=[\\/])/, homedir);
  const found = [path, path.replace(/\\(.)/g, '$1')].find(existsSync);
  if (found) return [found];
  // Otherwise it is a path with spaces, which a message should name whole.
  const words = path.split(/\s+/);
  const isSeveral =
    looksLikeLink(path) ||
    GAMES.some(({ id }) => id === words[0]) ||
    existsSync(words[0]!) ||
    /^\S+\s+\d+$/.test(path);
  return isSeveral ? words : [path];
}
