// Links and results to copy. They are printed on the ordinary screen, where they can be selected whole.

import { plural, printable } from '@tileturn/core';
import type { Par, Puzzle } from '@tileturn/shell';
import { dailyPuzzle, dailyReport } from '@tileturn/shell/daily';
import { packOfLevel } from '@tileturn/shell/export';
import type { Pack } from '@tileturn/shell/packs';
import type { Play } from '@tileturn/shell/play';
import { Text } from 'ink';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { copyToClipboard } from '../../system/clipboard.ts';
import { exportHere } from '../../system/export-game.ts';
import { linkFor } from '../../system/site.ts';
import { runInWorker } from '../../system/workers.ts';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useTerminal } from '../terminal/full-screen.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { useTheme } from '../theme.ts';

/** Gives the paragraphs to print. */
type Writer = (signal: AbortSignal) => Promise<(string | undefined)[]>;

/** Something more that a key prints. */
interface Offer {
  readonly key: string;
  readonly label: string;
  readonly write: Writer;
}

const RESULT = 'Your result, to paste into a chat:';

export function ShareLevel({ play: { puzzle, moves, view } }: { play: Play }): ReactElement {
  const par = typeof view.par === 'object' ? view.par : undefined;
  return <SharePuzzle puzzle={puzzle} moves={moves} par={par} />;
}

interface PuzzleProps {
  readonly puzzle: Puzzle;
  readonly moves?: string;
  readonly par?: Par;
}

export function SharePuzzle({ puzzle, moves = '', par }: PuzzleProps): ReactElement {
  const { game, title, daily: date } = puzzle;
  const store = useStore();
  const yours = `your ${plural(moves.length, 'move')}`;

  const write: Writer = async () => {
    const report = date && dailyReport(store, { game, date }, par);
    const link = await shareLink(`${title}, the level alone`, { puzzle, moves: '' });
    return [...(report ? [RESULT, report] : []), ...link];
  };
  const withMoves: Offer = {
    key: 'm',
    label: `a link with ${yours}`,
    write: () => shareLink(`${title}, with ${yours}`, { puzzle, moves }),
  };
  const offers = [...(moves ? [withMoves] : []), exportOffer(() => packOfLevel(puzzle))];
  return <Aside write={write} offers={offers} />;
}

export function SharePack({ pack }: { pack: Pack }): ReactElement {
  return <Aside write={() => shareLink(pack.title, { pack })} offers={[exportOffer(() => pack)]} />;
}

export function ShareDay({ game, date }: { game: string; date: string }): ReactElement {
  const store = useStore();
  const write: Writer = async (signal) => {
    const { files } = await dailyPuzzle(store, { game, date }, runInWorker, signal);
    const best = await runInWorker({ kind: 'best', game, files }, signal);
    const report = dailyReport(
      store,
      { game, date },
      best.result === 'solved' ? best.par : undefined,
    );
    return [RESULT, report, report && copyToClipboard(report)];
  };
  return <Aside write={write} offers={[]} />;
}

async function shareLink(what: string, shared: Parameters<typeof linkFor>[0]): ReturnType<Writer> {
  const { link, remarks } = await linkFor(shared);
  return [`A link to ${what}:`, link, copyToClipboard(link), remarks.join('\n')];
}

function exportOffer(pack: () => Pack): Offer {
  return {
    key: 'e',
    label: 'the game as one HTML file',
    async write(signal) {
      const { path, remarks } = await exportHere(pack(), runInWorker, signal);
      return ['The game is in this file, which plays in any browser:', printable(path), ...remarks];
    },
  };
}

function Aside({ write, offers }: { write: Writer; offers: readonly Offer[] }): ReactElement {
  const terminal = useTerminal();
  const navigation = useNavigation();
  const { signs } = useTheme();
  const [taken, setTaken] = useState<readonly string[]>([]);
  const left = offers.filter(({ key }) => !taken.includes(key));
  const prompt = [
    ...left.map(({ key, label }) => `Press ${key} for ${label}.`),
    `Press any ${left.length > 0 ? 'other ' : ''}key to go back.`,
  ].join('\n');

  const print = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const writer = offers.find(({ key }) => key === taken.at(-1))?.write ?? write;
    const paragraphs = await writer(signal).catch(({ message }: Error) => [message]);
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
  }, [taken]);

  useKeys(({ name, repeat }) => {
    if (repeat || name === 'Paste') return;
    const offer = left.find(({ key }) => key === name.toLowerCase());
    if (offer) return setTaken([...taken, offer.key]);
    terminal.comeBack();
    navigation.back();
  });
  return <Text> One moment...</Text>;
}
