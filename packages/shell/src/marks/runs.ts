import { InputError, plural, printable, readMoves } from '@tileturn/core';
import { readProgress } from '../backup/index.ts';
import { gameById } from '../catalogue.ts';
import type { TextFile } from '../files/index.ts';
import { findCutAddresses, findLinks, openAnyLink, type HandIn } from '../links/index.ts';
import { contentsOfFile } from '../opening/index.ts';
import { gameOfKey, isRecord, PROGRESS } from '../store/index.ts';
import { mixesEncodings, partsOfMail } from './hidden-text.ts';

/** What someone handed in. */
export interface Runs {
  /** Every line of moves in it, by level key. None has been replayed yet. */
  readonly runs: ReadonlyMap<string, ReadonlySet<string>>;
  /** Each starts with the file's name. */
  readonly problems: readonly string[];
}

type Run = readonly [key: string, moves: string];

interface Found {
  readonly found: readonly Run[];
  readonly problems: readonly string[];
}

/**
 * Takes a progress export, or any text with links in it. A fault costs only the part that it is in,
 * and a file that gives no moves always has a problem.
 */
export async function readRuns(file: TextFile): Promise<Runs> {
  const { found, problems } = await runsIn(file);
  const all = found.length + problems.length > 0 ? problems : ['This holds no moves.'];
  return { runs: byLevel(found), problems: all.map((text) => `${printable(file.name)}: ${text}`) };
}

/** Throws an `InputError` if a hand-in has a game or a move that does not exist. */
export function runsOfHandIn({ wins }: HandIn): Run[] {
  return wins.map(([key, moves]) => [key, readMoves(gameById(gameOfKey(key)), moves)]);
}

export function byLevel(found: readonly Run[]): Runs['runs'] {
  const runs = new Map<string, Set<string>>();
  for (const [key, moves] of found) runs.set(key, (runs.get(key) ?? new Set<string>()).add(moves));
  return runs;
}

async function runsIn(file: TextFile): Promise<Found> {
  const only = (problem: string): Found => ({ found: [], problems: [problem] });
  const { kind } = contentsOfFile(file);
  if (file.text.trim() === '') return only('This file is empty.');
  if (kind === 'game') return only('This is the game itself, which holds no results.');
  if (kind === 'answers' || kind === 'level-set')
    return only('These are answers as JSON lines. Mark them apart from hand-ins.');
  if (kind !== 'backup') {
    const parts = partsOfMail(file.text);
    const text = [file.text, ...parts].join('\n');
    const links = findLinks(text);
    const missed = findCutAddresses(text).map((address) => `A link breaks off at ${address}.`);
    if (mixesEncodings(file.text)) missed.push('Part of this UTF-16 file is in another encoding.');
    if (parts.some((part) => part.includes(PROGRESS.format)))
      missed.push('A progress export is attached. Save it, and mark that file.');
    if (links.length + missed.length === 0)
      return only('This is neither a progress export nor UTF-8 text with links in it.');
    const { found, problems } = await runsInLinks(links);
    return { found, problems: [...problems, ...missed] };
  }
  try {
    return runsInProgress(file.text);
  } catch (error) {
    return only(messageOf(error));
  }
}

function runsInProgress(text: string): Found {
  const records = readProgress(text);
  const known = records.filter(isRecord);
  const found = known.flatMap((record): Run[] => {
    if (record.type === 'result') return [[record.key, record.moves]];
    return record.type === 'game' ? record.attempts.map(({ moves }) => [record.key, moves]) : [];
  });
  const unread = records.length - known.length;
  return { found, problems: unread > 0 ? [`${plural(unread, 'record')} could not be read.`] : [] };
}

async function runsInLinks(links: readonly string[]): Promise<Found> {
  const found: Run[] = [];
  const faults: { index: number; text: string; key?: string }[] = [];
  for (const [index, link] of links.entries()) {
    try {
      const opened = await openAnyLink(link);
      if ('handIn' in opened) found.push(...runsOfHandIn(opened.handIn));
      // A reply may quote the link to the pack.
      if (!('puzzle' in opened)) continue;
      const { key, title } = opened.puzzle;
      if (opened.moves) found.push([key, opened.moves]);
      else faults.push({ index, key, text: `This link holds no moves, only the level ${title}.` });
    } catch (error) {
      faults.push({ index, text: messageOf(error) });
    }
  }
  // A reply may also quote the link to a level that it then answers.
  const answered = new Set<string | undefined>(found.map(([key]) => key));
  const problems = faults
    .filter(({ key }) => !answered.has(key))
    .map(({ index, text }) => `Link ${index + 1}: ${text}`);
  return { found, problems };
}

function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
