// The three ways to have a level on the screen.

import type { Puzzle } from '@tileturn/shell';
import { Play } from '@tileturn/shell/play';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Reloads } from '../../input/reload.ts';
import { runInWorker } from '../../system/workers.ts';
import { usePlay } from '../hooks/use-play.ts';
import { useStore } from '../hooks/use-progress.ts';
import { Screens, useNavigation } from '../navigation.tsx';
import { useTerminal } from '../terminal/full-screen.tsx';
import { onwardFrom } from './play/onward.tsx';
import { PlayPage, type PlayPageProps } from './play/play-page.tsx';

interface GameProps {
  readonly puzzle: Puzzle;
  /** The moves that came with a link. */
  readonly theirMoves?: string;
}

/** Plays a level from where it was left, and saves it as it goes. */
export function GameScreen({ puzzle, theirMoves = '' }: GameProps): ReactElement {
  const store = useStore();
  const navigation = useNavigation();
  const play = usePlay(() => {
    const play = store.open(puzzle, runInWorker);
    if (theirMoves) play.challenge(theirMoves);
    return play;
  });
  return <PlayStack play={play} onward={() => onwardFrom(play, store, navigation)} />;
}

/** Only shows moves. */
export function ReplayScreen({ puzzle, moves }: { puzzle: Puzzle; moves: string }): ReactElement {
  const play = usePlay(() => {
    const play = new Play(puzzle, runInWorker);
    play.watch(moves);
    return play;
  });
  return <PlayStack play={play} onlyWatching />;
}

/** Follows a level's files. A designer's drafts stay out of the saved games. */
export function ReloadingScreen({
  puzzle,
  reloads,
}: {
  puzzle: Puzzle;
  reloads: Reloads;
}): ReactElement {
  const { comeBack } = useTerminal();
  const [level, setLevel] = useState(puzzle);
  const [fault, setFault] = useState<string>();
  const onSave = useEffectEvent((saved: Puzzle | string) => {
    if (typeof saved === 'string') return setFault(saved.split('\n', 1)[0]);
    // A new level ends the old one's screens, and one of those may have left the full screen.
    if (saved.key !== level.key) comeBack();
    setFault(undefined);
    setLevel(saved);
  });
  useEffect(() => reloads((saved) => onSave(saved)), [reloads]);
  return (
    <Unsaved
      key={level.key}
      puzzle={level}
      fault={fault}
      greeting={level === puzzle ? undefined : 'Reloaded.'}
    />
  );
}

function Unsaved({
  puzzle,
  ...rest
}: { puzzle: Puzzle } & Omit<PlayPageProps, 'play'>): ReactElement {
  return <PlayStack play={usePlay(() => new Play(puzzle, runInWorker))} {...rest} />;
}

/** Help and links open on a stack of their own, so that the game goes on below them. */
function PlayStack(props: PlayPageProps): ReactElement {
  return (
    <Screens onLeave={useNavigation().back}>
      <PlayPage {...props} />
    </Screens>
  );
}
