import type { Exercise } from '@tileturn/core/cases';
import { compare } from './compare.ts';
import { functions } from './functions.ts';
import { games } from './games.ts';

export const exercise: Exercise = {
  program: 'a1.py',
  support: ['a1_support.py'],
  interactive: true,
  games,
  functions,
  sample: games.find(({ name }) => name === 'quit')!,
  compare,
};
