import type { Puzzle } from '@tileturn/shell';
import { Play } from '@tileturn/shell/play';
import type { ReactElement } from 'react';
import { runInWorker } from '../../../system/workers.ts';
import { usePlay } from '../../hooks/use-play.ts';
import { Screens, useNavigation } from '../../navigation.tsx';
import { PlayPage, type PlayPageProps } from './play-page.tsx';

/** Plays a level and records nothing. */
export function TestPlay({
  puzzle,
  ...rest
}: { puzzle: Puzzle } & Omit<PlayPageProps, 'play'>): ReactElement {
  return <PlayStack play={usePlay(() => new Play(puzzle, runInWorker))} {...rest} />;
}

/** Help and links open on a stack of their own, so that the game goes on below them. */
export function PlayStack(props: PlayPageProps): ReactElement {
  return (
    <Screens onLeave={useNavigation().back}>
      <PlayPage {...props} />
    </Screens>
  );
}
