// Screens that wait for a level to be made, and then give way to it.

import type { Puzzle } from '@tileturn/shell';
import { dailyPuzzle, randomJob } from '@tileturn/shell/daily';
import type { ReactElement } from 'react';
import { runInWorker } from '../../system/workers.ts';
import { Waiting } from './waiting.tsx';
import { useStore } from '../hooks/use-progress.ts';
import { GameScreen } from './game.tsx';

export function DailyGame({ game, date }: { game: string; date: string }): ReactElement {
  const store = useStore();
  return (
    <Making
      title={`Daily ${date}`}
      make={(signal) => dailyPuzzle(store, { game, date }, runInWorker, signal)}
    />
  );
}

export function RandomGame({
  game,
  difficulty,
}: {
  game: string;
  difficulty: number;
}): ReactElement {
  return (
    <Making
      title="Random level"
      make={(signal) => runInWorker(randomJob(game, difficulty), signal)}
    />
  );
}

function Making({
  title,
  make,
}: {
  title: string;
  make(signal: AbortSignal): Promise<Puzzle>;
}): ReactElement {
  return (
    <Waiting
      title={title}
      text="Making the level..."
      next={async (signal) => <GameScreen puzzle={await make(signal)} />}
    />
  );
}
