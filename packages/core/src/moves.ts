import type { Game, Rules } from './game.ts';
import { LIMITS } from './limits.ts';
import { InputError } from './problems.ts';
import { grouped, quoted } from './words.ts';

/** Moves as people type them, in any case and with any spacing, to moves as `step` takes them. */
export function readMoves(game: Pick<Game, 'moves'>, text: string): string {
  const known = Object.keys(game.moves);
  const typed = text.replace(/\s+/g, '');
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
