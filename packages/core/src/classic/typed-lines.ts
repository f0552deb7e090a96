import type { Readable } from 'node:stream';
import { LIMITS } from '../limits.ts';
import { InputError } from '../problems.ts';

/** The lines of a stream. Not `node:readline`, which would hold an endless line in memory. */
export async function* typedLines(input: Readable): AsyncGenerator<string, void> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (chunk as string).split('\n');
    lines[0] = unfinished + lines[0]!;
    if (lines[0].length > LIMITS.fileBytes) {
      throw new InputError('A line of input is longer than the limit of 4 MiB.');
    }
    unfinished = lines.pop()!;
    for (const line of lines) yield line.replace(/\r$/, '');
  }
  if (unfinished !== '') yield unfinished;
}
