import { existsSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { looksLikeLink } from '@tileturn/shell/links';
import { useEffect, useRef, type ReactElement } from 'react';
import { openForPlay, type Opening } from '../../input/open-for-play.ts';
import { targetOf } from '../../input/target.ts';
import { typedPath } from '../../input/typed-path.ts';
import { runInWorker } from '../../system/workers.ts';
import { Prompt } from '../components/prompt.tsx';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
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
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function open(text: string): Promise<void> {
    work.current?.abort();
    if (!text.trim()) return;
    const { signal } = (work.current = new AbortController());
    try {
      const target = targetOf(wordsOf(text));
      const opening = await openForPlay(target, store, (job) => runInWorker(job, signal));
      if (!signal.aborted) navigation.replace(screenFor(opening));
    } catch (cause) {
      if (!signal.aborted) throw new InputError((cause as Error).message, { cause });
    }
  }

  return (
    <Prompt
      title="Open a pack or a level"
      question="Type or paste a path or a link."
      verb="open"
      submit={open}
    />
  );
}

/** A file that is dropped on a terminal arrives quoted, or with its spaces escaped. */
function wordsOf(text: string): string[] {
  const path = typedPath(text);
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
