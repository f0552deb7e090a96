import { clamp, DIFFICULTIES, plural } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import {
  difficultyName,
  randomDifficulty,
  randomWins,
  setRandomDifficulty,
} from '@tileturn/shell/daily';
import type { ReactElement } from 'react';
import { Menu, type Item } from '../components/menu.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { RandomGame } from './game.tsx';

export function RandomScreen(): ReactElement {
  const store = useProgress();
  const { open } = useNavigation();
  const items = GAMES.map(({ id, title }): Item => {
    const difficulty = randomDifficulty(store, id);
    const change = (by: number) => () =>
      setRandomDifficulty(store, id, clamp(difficulty + by, 1, DIFFICULTIES.length));
    return {
      label: title,
      aside: plural(randomWins(store, id), 'win'),
      detail: `< ${difficulty} ${difficultyName(difficulty)} >`.padEnd(14),
      note: `${plural(randomWins(store, id, difficulty), 'win')} at this difficulty.`,
      choose: () => open(<RandomGame game={id} difficulty={difficulty} />),
      actions: [
        { command: 'left', label: 'difficulty', run: change(-1) },
        { command: 'right', label: 'difficulty', run: change(1) },
      ],
    };
  });
  return <Menu title="Random level" items={items} />;
}
