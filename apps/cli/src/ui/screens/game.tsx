// The ways to have a level on the screen.

import type { Puzzle } from '@tileturn/shell';
import { dailyPuzzle, randomJob } from '@tileturn/shell/daily';
import { Play } from '@tileturn/shell/play';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { OpenLevel } from '../../input/open-for-play.ts';
import type { Reloads } from '../../input/reload.ts';
import { runInWorker } from '../../system/workers.ts';
import { usePlay } from '../hooks/use-play.ts';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useTerminal } from '../terminal/full-screen.tsx';
import { EndingScreen } from './ending.tsx';
import { editAction } from './play/edit-action.tsx';
import { onwardFrom, type Ways } from './play/onward.ts';
import { PlayStack, TestPlay } from './play/play-stack.tsx';
import { Waiting } from './waiting.tsx';

interface GameProps extends OpenLevel {
  /** The moves that came with a link. */
  readonly theirMoves?: string;
}

/** Plays a level from where it was left, and saves it as it goes. */
export function GameScreen({ puzzle, own, theirMoves = '' }: GameProps): ReactElement {
  const store = useStore();
  const navigation = useNavigation();
  const { replace } = navigation;
  const play = usePlay(() => {
    const play = store.open(puzzle, runInWorker);
    if (theirMoves) play.challenge(theirMoves);
    return play;
  });
  const edit = editAction(navigation, {
    puzzle,
    own,
    play: (edited) => <GameScreen puzzle={edited} own={own} />,
  });
  const ways: Ways = {
    level: (next) => replace(<GameScreen puzzle={next} />),
    random: (difficulty) => replace(<RandomGame game={puzzle.game} difficulty={difficulty} />),
    ending: (pack) => replace(<EndingScreen pack={pack} />),
  };
  return <PlayStack play={play} onward={() => [...onwardFrom(play, store, ways), edit]} />;
}

export function DailyGame({ game, date }: { game: string; date: string }): ReactElement {
  const store = useStore();
  return playWhenMade(`Daily ${date}`, (signal) =>
    dailyPuzzle(store, { game, date }, runInWorker, signal),
  );
}

export function RandomGame({
  game,
  difficulty,
}: {
  game: string;
  difficulty: number;
}): ReactElement {
  return playWhenMade('Random level', (signal) => runInWorker(randomJob(game, difficulty), signal));
}

/** Waits for a level to be made, and then gives way to it. */
function playWhenMade(title: string, make: (signal: AbortSignal) => Promise<Puzzle>): ReactElement {
  return (
    <Waiting
      title={title}
      text="Making the level..."
      next={async (signal) => <GameScreen puzzle={await make(signal)} />}
    />
  );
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
  own,
  reloads,
}: OpenLevel & { reloads: Reloads }): ReactElement {
  const navigation = useNavigation();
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
  const edit = editAction(navigation, {
    puzzle: level,
    own,
    play: (edited) => <ReloadingScreen puzzle={edited} own={own} reloads={reloads} />,
  });
  return (
    <TestPlay
      key={level.key}
      puzzle={level}
      fault={fault}
      onward={() => [edit]}
      greeting={level === puzzle ? undefined : 'Reloaded.'}
    />
  );
}
