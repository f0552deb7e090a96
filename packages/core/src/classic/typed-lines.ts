import type { Readable } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../limits.ts';
import { InputError } from '../problems.ts';

/** Turns bytes into lines, a chunk at a time. Unlike `node:readline`, it refuses an endless line. */
export class LineDecoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #unfinished = '';

  /** The lines that this chunk completes. */
  push(chunk: Uint8Array): string[] {
    this.#decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const lines = this.#decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = this.#unfinished + lines[0]!;
    if (lines[0].length > LIMITS.fileBytes) {
      throw new InputError('A line of input is longer than the limit of 4 MiB.');
    }
    this.#unfinished = lines.pop()!;
    return lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
  }

  /** The last line, if it had no line end. */
  end(): string[] {
    const last = this.#unfinished + (this.#decoder?.decode() ?? '');
    return last === '' ? [] : [last];
  }
}

export async function* typedLines(input: Readable): AsyncGenerator<string, void> {
  const decoder = new LineDecoder();
  for await (const chunk of input) yield* decoder.push(Buffer.from(chunk as Buffer | string));
  yield* decoder.end();
}
