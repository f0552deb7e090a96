import { InputError, LIMITS, readMoves } from '@tileturn/core';
import { decodeText } from '@tileturn/core/decode';
import { remark } from '../system/output.ts';
import type { Level } from './level.ts';

/** The moves that `--moves` gives or, without it, those of a link. */
export async function movesFor(level: Level, option: string | undefined): Promise<string> {
  if (option === undefined) return level.moves;
  if (option !== '-') return readMoves(level.game, option);
  const moves = readMoves(level.game, await readStandardInput());
  if (moves === '') remark('Standard input held no moves.');
  return moves;
}

/** The limit leaves room for the longest replay with a move to a line. */
async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > LIMITS.fileBytes) {
      throw new InputError(
        'Standard input is over the limit of 4 MiB, or 1,000,000 moves a replay.',
      );
    }
  }
  return decodeText(Buffer.concat(chunks));
}
