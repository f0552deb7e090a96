import { InputError, plural } from '@tileturn/core';
import { findLinks, openLink } from '../links/link.ts';
import { contentsOfFile } from '../opening/index.ts';
import { readProgress } from '../progress/format.ts';
import { isRecord } from '../progress/records.ts';

/** What someone handed in. */
export interface Runs {
  /** Every line of moves in it, by level key. None has been replayed yet. */
  readonly runs: ReadonlyMap<string, ReadonlySet<string>>;
  readonly problems: readonly string[];
}

/** Takes a progress export, or any text with links in it. A fault costs only the part that it is in. */
export async function readRuns(text: string): Promise<Runs> {
  const runs = new Map<string, Set<string>>();
  const problems: string[] = [];
  const add = (key: string, moves: string): unknown =>
    runs.set(key, (runs.get(key) ?? new Set<string>()).add(moves));
  async function reporting(place: string, read: () => unknown): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(place + error.message);
    }
  }

  if (contentsOfFile({ name: '', text }).kind === 'pack-file') {
    await reporting('', () => {
      const records = readProgress(text);
      const known = records.filter(isRecord);
      for (const record of known) {
        if (record.type === 'result') add(record.key, record.moves);
        if (record.type === 'game') for (const { moves } of record.attempts) add(record.key, moves);
      }
      const unread = records.length - known.length;
      if (unread > 0) problems.push(`${plural(unread, 'record')} could not be read.`);
    });
    return { runs, problems };
  }

  const links = findLinks(text);
  if (links.length === 0)
    problems.push('This is neither a progress export nor UTF-8 text with links in it.');
  for (const [index, link] of links.entries()) {
    await reporting(`Link ${index + 1}: `, async () => {
      // A reply may quote the link to the pack.
      const opened = await openLink(link);
      if ('puzzle' in opened) add(opened.puzzle.key, opened.moves);
    });
  }
  return { runs, problems };
}
