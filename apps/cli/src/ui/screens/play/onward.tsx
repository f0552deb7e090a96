// Where a player can go from a level.

import { DIFFICULTIES } from '@tileturn/core';
import { setRandomDifficulty } from '@tileturn/shell/daily';
import { nextLevel, packById } from '@tileturn/shell/library';
import type { Play } from '@tileturn/shell/play';
import type { ProgressStore } from '@tileturn/shell/progress';
import type { Action } from '../../components/key-hints.tsx';
import type { Navigation } from '../../navigation.tsx';
import { EndingScreen } from '../ending.tsx';
import { GameScreen } from '../game.tsx';
import { RandomGame } from '../making.tsx';

export function onwardFrom(
  { puzzle, view }: Play,
  store: ProgressStore,
  { replace }: Navigation,
): Action[] {
  const { game, random, number = 0 } = puzzle;
  const won = view.stars !== undefined;

  if (random) {
    const another = (difficulty: number): void => {
      setRandomDifficulty(store, game, difficulty);
      replace(<RandomGame game={game} difficulty={difficulty} />);
    };
    const run = (): void => another(random);
    return [
      won
        ? { command: 'confirm', label: 'next level', run }
        : { keys: 'Tab', names: ['Tab'], label: 'skip', run },
      {
        keys: `${DIFFICULTIES[0]}-${DIFFICULTIES.at(-1)}`,
        names: DIFFICULTIES.map(String),
        label: 'difficulty',
        run: ({ name }) => another(Number(name)),
      },
    ];
  }

  const pack = won && puzzle.pack !== undefined && packById(store, puzzle.pack);
  if (!pack) return [];
  const next = nextLevel(store, pack, number);
  const screen = next ? <GameScreen puzzle={next} /> : <EndingScreen pack={pack} />;
  return [
    { command: 'confirm', label: next ? 'next level' : 'finish', run: () => replace(screen) },
  ];
}
