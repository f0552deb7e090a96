import { InputError, readMoves } from '@tileturn/core';
import { typedLines } from '@tileturn/core/classic';
import { openLevel } from '../input/level.ts';
import { EXIT } from '../system/output.ts';
import { statesAfter, turnOf, writeAll } from './turns.ts';

/**
 * Answers each line of moves with a line of JSON a turn, until the input ends. Unless it is to be
 * kept open, it also stops when the game does.
 */
export async function playJson(words: string[], keepOpen = false): Promise<void> {
  const { game, start } = await openLevel(words);
  const describe = (await game.env?.())?.describe;
  let state = start;
  let refused = false;

  const answer = (move: string | null): object => ({
    ...turnOf(game, move, state),
    ...describe?.(state),
  });

  function* answersTo(line: string): Iterable<object> {
    const word = line.trim().toLowerCase();
    if (word === 'restart') state = start;
    if (word === 'restart' || word === '?') return yield answer(null);
    try {
      const moves = readMoves(game, line);
      if (moves === '' && word !== '') throw new InputError('That line holds no move.');
      if (moves !== '' && game.status(state) !== 'playing')
        throw new InputError('The game is over; send "restart" to play again.');
      for (const [move, after] of statesAfter(game, state, moves)) {
        state = after;
        yield answer(move);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The program at the other end is waiting for an answer.
      refused = true;
      yield { error: error.message };
    }
  }

  function* linesFor(line: string): Iterable<string> {
    for (const each of answersTo(line)) yield `${JSON.stringify(each)}\n`;
  }

  process.exitCode = EXIT.playing;
  for await (const line of typedLines(process.stdin)) {
    await writeAll(linesFor(line));
    if (!keepOpen && game.status(state) !== 'playing') break;
  }
  const status = game.status(state);
  process.exitCode = refused && status === 'playing' ? EXIT.invalid : EXIT[status];
}
