import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { LevelError } from '../src/index.ts';

/** A folder that lasts for one test. Returns the way to write a file there, which gives its path. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name: string, content: string | Uint8Array) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

/** What loading finds wrong, as `part:line:column: message`. */
export function problemsOf(load: () => unknown) {
  try {
    load();
    return [];
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return error.problems.map(
      (each) => `${each.part}:${each.line}:${each.column}: ${each.message}`,
    );
  }
}

/** A text with a few pieces cut out, put in or both. */
export function mutationsOf(text: string, likely: string) {
  const piece = fc.oneof(
    fc.string({ unit: fc.constantFrom(...likely), maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), piece);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((was, [at, cut, put]) => was.slice(0, at) + put + was.slice(at + cut), text),
    );
}

/** The length of a shortest win by plain exhaustive search, or null if there is none. */
export function shortestByExhaustion<State>(
  start: State,
  options: {
    next(state: State): State[];
    isWin(state: State): boolean;
    keyOf(state: State): string;
  },
) {
  const seen = new Set([options.keyOf(start)]);
  for (let layer = [start], moves = 0; layer.length > 0; moves++) {
    if (layer.some(options.isWin)) return moves;
    layer = layer
      .flatMap(options.next)
      .filter((state) => seen.size < seen.add(options.keyOf(state)).size);
  }
  return null;
}
