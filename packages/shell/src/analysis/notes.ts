// What the editor and the command say of a level, in the same words.

import {
  DIFFICULTIES,
  grouped,
  plural,
  type Analysis,
  type Game,
  type Point,
  type Proved,
  type Scene,
} from '@tileturn/core';
import { nearestFirst } from '../cells.ts';
import type { Best } from './best.ts';
import { nameAt, nameOf } from './names.ts';
import type { Obstacle } from './obstacle.ts';
import type { Trap } from './traps.ts';

export interface Note {
  readonly topic: 'verdict' | 'difficulty' | 'wins' | 'idle' | 'lostCoins' | 'traps' | 'why';
  readonly text: string;
}

/** A note names this many idle enemies, and counts the rest. */
const MOST_NAMED = 3;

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

/** `idle` has the cells of the idle enemies in `scene`. */
export function analysisNotes(
  game: Game,
  analysis: Analysis,
  scene: Scene,
  idle: readonly Point[],
): Note[] {
  const { difficulty, shortestWins, lostCoins = [], undecided } = analysis;
  const notes: Note[] = [];
  const add = (topic: Note['topic'], text: string): void => void notes.push({ topic, text });
  if (difficulty !== null) {
    add('difficulty', `Difficulty ${difficulty} of ${DIFFICULTIES.length}.`);
    add('wins', describeWins(shortestWins));
  }
  if (idle.length > 0) add('idle', describeIdle(game, scene, idle));
  if (lostCoins.length > 0)
    add('lostCoins', `${plural(lostCoins.length, 'coin')} that no win holds.`);
  if (undecided)
    add('idle', `The solver could not tell for ${plural(undecided, 'piece')} whether they matter.`);
  return notes;
}

function describeIdle(game: Game, scene: Scene, idle: readonly Point[]): string {
  const enemy = nameOf(game, 'enemy');
  const named = idle.slice(0, MOST_NAMED).map((at) => {
    const name = nameAt(scene, at);
    return `${name === enemy ? '' : `${name} `}at ${game.cellName(at)}`;
  });
  if (idle.length > MOST_NAMED) named.push(`and ${grouped(idle.length - MOST_NAMED)} more`);
  const which = idle.length === 1 ? 'it' : 'any one of them';
  return `${plural(idle.length, `idle ${enemy}`)} (${named.join('; ')}): removing ${which} changes no par.`;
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
  { kind, blockers }: Obstacle,
  reach: readonly Point[],
  goalAt: Point | undefined,
): Note {
  const [enemy, goal] = [nameOf(game, 'enemy'), nameOf(game, 'goal')];
  if (!goalAt) return { topic: 'why', text: `It has no ${goal}.` };
  const marked = blockers.length === 1 ? `marked ${enemy}` : `${blockers.length} marked ${enemy}s`;
  const anyOne = kind === 'one-enemy' && blockers.length > 1 ? 'any one of ' : '';
  const cause =
    blockers.length > 0
      ? `Without ${anyOne}the ${marked} it could be won.`
      : kind === 'terrain' && `The layout itself leaves no way to the ${goal}.`;
  const extent =
    reach.length > 1
      ? `The nearest that the player gets is ${game.cellName(nearestFirst(reach, goalAt)[0]!)}.`
      : 'The player cannot get away from the start.';
  return { topic: 'why', text: cause ? `${cause} ${extent}` : extent };
}
