// What the editor and the command say of a level, in the same words.

import {
  DIFFICULTIES,
  grouped,
  plural,
  type Analysis,
  type Game,
  type Proved,
} from '@tileturn/core';
import type { Best } from './best.ts';
import type { Obstacle, Trap } from './explain.ts';
import { nameOf } from './names.ts';

export interface Note {
  readonly topic: 'verdict' | 'difficulty' | 'wins' | 'idle' | 'lostCoins' | 'traps' | 'why';
  readonly text: string;
}

export function verdictNote(best: Best): Note {
  return { topic: 'verdict', text: describeBest(best) };
}

function describeBest(best: Best): string {
  if (best.result === 'unsolvable') return 'This level cannot be won.';
  if (best.result === 'solved') {
    const { shortest, perfect } = best.par;
    const par = `Par ${grouped(shortest)}`;
    if (best.allCoins === undefined) return `${par}.`;
    if (best.allCoins === 'unsolvable') return `${par}. No win holds every coin.`;
    if (perfect === shortest) return `${par}, with every coin.`;
    return `${par}, or ${grouped(perfect)} with every coin.`;
  }
  if (best.shortest !== undefined) {
    return `A shortest win has ${plural(best.shortest, 'move')}. The solver gave up on the par with every coin.`;
  }
  return best.best === undefined
    ? 'The solver gave up: it is not known whether this level can be won.'
    : `Can be won in ${plural(best.best.length, 'move')}. The solver gave up on proving that shortest.`;
}

export function analysisNotes(game: Game, analysis: Analysis): Note[] {
  const { difficulty, shortestWins, idle, lostCoins = [], undecided } = analysis;
  const enemy = nameOf(game, 'enemy');
  const notes: Note[] = [];
  const add = (topic: Note['topic'], text: string): void => void notes.push({ topic, text });
  if (difficulty !== null) {
    add('difficulty', `Difficulty ${difficulty} of ${DIFFICULTIES.length}.`);
    add('wins', describeWins(shortestWins));
  }
  if (idle.length > 0) {
    const which = idle.length === 1 ? 'it' : 'any one of them';
    add('idle', `${plural(idle.length, `idle ${enemy}`)}: removing ${which} changes no par.`);
  }
  if (lostCoins.length > 0)
    add('lostCoins', `${plural(lostCoins.length, 'coin')} that no win holds.`);
  if (undecided)
    add('idle', `The solver could not tell for ${plural(undecided, 'piece')} whether they matter.`);
  return notes;
}

function describeWins(count: number | null): string {
  if (count === null) return 'The solver gave up on counting the shortest wins.';
  if (count === 1) return 'There is only one shortest win.';
  if (Number.isSafeInteger(count)) return `There are ${grouped(count)} shortest wins.`;
  return `There are at least 10^${Math.floor(Math.log10(count))} shortest wins.`;
}

export function trapsNote({ found, undecided }: Proved<Trap>): Note {
  const text =
    found.length > 0
      ? `${plural(found.length, 'point')} of no return: one wrong move there, and no win is left.`
      : undecided > 0
        ? 'No point of no return was found.'
        : 'No point of no return: a wrong move that you survive still leaves a win.';
  const rest = undecided > 0 ? ` ${plural(undecided, 'wrong move')} could not be checked.` : '';
  return { topic: 'traps', text: text + rest };
}

export function hopelessNote(
  game: Game,
  obstacle: Obstacle,
  blockers: number,
  reach: number,
): Note {
  const [enemy, goal] = [nameOf(game, 'enemy'), nameOf(game, 'goal')];
  if (obstacle === 'no-goal') return { topic: 'why', text: `It has no ${goal}.` };
  const causes: Partial<Record<Obstacle, string>> = {
    terrain: `No way leads to the ${goal}, and no ${enemy} is to blame.`,
    enemies: `The ${enemy}s shut every way between them: without them all it could be won.`,
    'one-enemy':
      blockers === 1
        ? `Without the marked ${enemy} it could be won.`
        : `Without any one of the ${blockers} marked ${enemy}s it could be won.`,
  };
  const extent = `The player can get to ${plural(reach, 'marked cell')}.`;
  return { topic: 'why', text: [causes[obstacle], extent].filter(Boolean).join(' ') };
}
