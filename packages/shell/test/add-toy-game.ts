// The line that a third game adds to the catalogue. Import this before the rest of the shell.

import { GAMES } from '../src/catalogue.ts';
import { toyGame } from './toy-game.ts';

GAMES.push(toyGame);
