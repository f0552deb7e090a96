import { InputError, readMoves } from '@tileturn/core';
import { typedLines } from '@tileturn/core/classic';
import { openLevel } from '../input/level.ts';
import { EXIT } from '../system/output.ts';
import { statesAfter, turnOf, writeAll } from './turns.ts';

/** Answers each line of moves with a line of JSON a turn, until the game or the input ends. */
export async function playJson(words: string[]): Promise<void> {
  const { game, start } = await openLevel(words);
  let state = start;
  let refused = false;

  function* answersTo(line: string): Iterable<object> {
    if (line.trim() === '?') return yield turnOf(game, null, state);
    try {
      for (const [move, after] of statesAfter(game, state, readMoves(game, line)))
        yield turnOf(game, move, (state = after));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The program at the other end is waiting for an answer.
      refused = true;
      yield { error: error.message };
    }
  }

  function* linesFor(line: string): Iterable<string> {
    for (const answer of answersTo(line)) yield `${JSON.stringify(answer)}\n`;
  }

  process.exitCode = EXIT.playing;
  for await (const line of typedLines(process.stdin)) {
    await writeAll(linesFor(line));
    if (game.status(state) !== 'playing') break;
  }
  const status = game.status(state);
  process.exitCode = refused && status === 'playing' ? EXIT.invalid : EXIT[status];
}
