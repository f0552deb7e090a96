import type { Game } from './game.ts';
import type { Rules } from './rules.ts';
import { LIMITS } from './limits.ts';
import { InputError } from './problems.ts';
import { grouped, quoted } from './words.ts';

/** What people and programs put between moves, and around a list of them. */
const SEPARATORS = /[\s,;.'"`[\]()]+/g;
/** Anywhere but between two moves, an arrow is meant as a move, and is refused as one. */
const JOINING_ARROW = /(?<=[a-z])(→|->)(?=[a-z])/gi;

/**
 * Moves as people type them to moves as `step` takes them. Each is its letter, or the last word of
 * its name, such as "right", in any case.
 */
export function readMoves(game: Pick<Game, 'moves'>, text: string): string {
  const known = Object.keys(game.moves);
  const byWord = new Map(known.map((move) => [game.moves[move]!.split(' ').at(-1), move]));
  const typed = text
    .replace(/[a-z]{2,}/gi, (word) => byWord.get(word.toLowerCase()) ?? word)
    .replace(SEPARATORS, '')
    .replace(JOINING_ARROW, '');
  if (typed.length > LIMITS.replayMoves) {
    throw new InputError(
      `That is over the limit of ${grouped(LIMITS.replayMoves)} moves a replay.`,
    );
  }
  const invalidMove = new RegExp(`[^${known.join('')}]`, 'iu').exec(typed);
  if (invalidMove) {
    const which = `Move ${grouped(invalidMove.index + 1)} is ${quoted(invalidMove[0])}`;
    throw new InputError(`${which}; the moves of this game are ${known.join(' ')}.`);
  }
  return known[0] === known[0]!.toLowerCase() ? typed.toLowerCase() : typed.toUpperCase();
}

/** Plays moves until they run out or the game ends. */
export function replay<State>(
  rules: Rules<State>,
  start: State,
  moves: string,
): { state: State; turns: number } {
  let state = start;
  let turns = 0;
  while (turns < moves.length && rules.status(state) === 'playing') {
    state = rules.step(state, moves[turns++]!);
  }
  return { state, turns };
}

export function unknownMove(move: unknown, known: string): RangeError {
  return new RangeError(`Unknown move ${quoted(String(move))}; the moves are ${known}.`);
}
