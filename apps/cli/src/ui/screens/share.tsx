// Links and results to copy. They are printed on the ordinary screen, where they can be selected whole.

import { plural } from '@tileturn/core';
import { dailyPuzzle, dailyReport } from '@tileturn/shell/daily';
import type { Pack } from '@tileturn/shell/packs';
import type { Play } from '@tileturn/shell/play';
import { Text } from 'ink';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { linkFor } from '../../system/site.ts';
import { runInWorker } from '../../system/workers.ts';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useTerminal } from '../terminal/full-screen.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { useTheme } from '../theme.ts';

/** Paragraphs. */
type Writing = Promise<(string | undefined)[]>;

export function ShareLevel({ play }: { play: Play }): ReactElement {
  const { puzzle, moves, view } = play;
  const { game, daily: date } = puzzle;
  const store = useStore();
  const [withMoves, setWithMoves] = useState(false);
  const yours = `your ${plural(moves.length, 'move')}`;

  async function write(): Writing {
    if (withMoves) return describeLink(`${puzzle.title}, with ${yours}`, { puzzle, moves });
    const report =
      date &&
      dailyReport(store, { game, date }, typeof view.par === 'object' ? view.par : undefined);
    const link = await describeLink(`${puzzle.title}, the level alone`, { puzzle, moves: '' });
    return [...(report ? [RESULT, report] : []), ...link];
  }

  const more = { label: `a link with ${yours}`, run: () => setWithMoves(true) };
  return (
    <Aside key={String(withMoves)} write={write} more={moves && !withMoves ? more : undefined} />
  );
}

export function SharePack({ pack }: { pack: Pack }): ReactElement {
  return <Aside write={() => describeLink(pack.title, { pack })} />;
}

export function ShareDay({ game, date }: { game: string; date: string }): ReactElement {
  const store = useStore();
  async function write(signal: AbortSignal): Writing {
    const { files } = await dailyPuzzle(store, { game, date }, runInWorker, signal);
    const best = await runInWorker({ kind: 'best', game, files }, signal);
    return [
      RESULT,
      dailyReport(store, { game, date }, best.result === 'solved' ? best.par : undefined),
    ];
  }
  return <Aside write={write} />;
}

const RESULT = 'Your result, to paste into a chat:';
const MORE_KEY = 'm';

async function describeLink(what: string, shared: Parameters<typeof linkFor>[0]): Writing {
  const { link, remarks } = await linkFor(shared);
  return [`A link to ${what}:`, link, remarks.join('\n')];
}

interface AsideProps {
  write(signal: AbortSignal): Writing;
  readonly more?: { readonly label: string; run(): void };
}

function Aside({ write, more }: AsideProps): ReactElement {
  const terminal = useTerminal();
  const navigation = useNavigation();
  const { signs } = useTheme();
  const prompt = more
    ? `Press ${MORE_KEY} for ${more.label}, or any other key to go back.`
    : 'Press any key to go back.';

  const print = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const paragraphs = await write(signal).catch(({ message }: Error) => [message]);
    const text = [...paragraphs.filter(Boolean), prompt].join('\n\n');
    const drawn = text
      .replaceAll('★', signs.star)
      .replaceAll('☆', signs.noStar)
      .replaceAll('·', signs.dot);
    if (!signal.aborted) terminal.printAside(`\n${drawn}`);
  });
  useEffect(() => {
    const work = new AbortController();
    void print(work.signal);
    return () => work.abort();
  }, []);

  useKeys(({ name, repeat }) => {
    if (repeat || name === 'Paste') return;
    if (more && name.toLowerCase() === MORE_KEY) return more.run();
    terminal.comeBack();
    navigation.back();
  });
  return <Text> One moment...</Text>;
}
