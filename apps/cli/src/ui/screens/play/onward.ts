// Where a player can go from a level.

import { DIFFICULTIES } from '@tileturn/core';
import type { Puzzle } from '@tileturn/shell';
import { setRandomDifficulty } from '@tileturn/shell/daily';
import { describeSkip, nextLevel, packById } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import type { Play } from '@tileturn/shell/play';
import type { ProgressStore } from '@tileturn/shell/progress';
import type { Action } from '../../components/key-hints.tsx';

export interface Ways {
  level(puzzle: Puzzle): void;
  random(difficulty: number): void;
  ending(pack: Pack): void;
}

export function onwardFrom({ puzzle, view }: Play, store: ProgressStore, ways: Ways): Action[] {
  const { game, random, number = 0 } = puzzle;
  const won = view.stars !== undefined;

  if (random) {
    const another = (difficulty: number): void => {
      setRandomDifficulty(store, game, difficulty);
      ways.random(difficulty);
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
        run: ({ name }) => Number(name) !== random && another(Number(name)),
      },
    ];
  }

  const pack = won && puzzle.pack !== undefined && packById(store, puzzle.pack);
  if (!pack) return [];
  const next = nextLevel(store, pack, number);
  if (!next) return [{ command: 'confirm', label: 'finish', run: () => ways.ending(pack) }];
  const skips = describeSkip(store, pack, number, next.number);
  const label = skips ? `level ${next.number}, the next not won` : 'next level';
  return [{ command: 'confirm', label, run: () => ways.level(next) }];
}
