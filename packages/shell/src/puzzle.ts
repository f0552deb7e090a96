import { hashText, printable, type Files, type Game } from '@tileturn/core';
import type { Par } from './stars.ts';

/** A level that is known to load, with what a front end shows around it. Plain data. */
export interface Puzzle {
  readonly game: string;
  /** Clean files, in the order of `load`. */
  readonly files: readonly string[];
  /** Follows from the content alone, so progress survives renaming and ends with editing. */
  readonly key: string;
  /** Safe to print in a terminal. */
  readonly title: string;
  /** The id of its pack, and its place there from 1. */
  readonly pack?: string;
  readonly number?: number;
  readonly lesson?: string;
  /** Of a daily level, its date. */
  readonly daily?: string;
  /** Of a random level, the difficulty that was asked for. */
  readonly random?: number;
  /** Left out until the solver has run. */
  readonly par?: Par;
}

/** A level being edited. Its files are kept as typed, and need not load. */
export interface Draft {
  readonly game: string;
  readonly title: string;
  readonly files: Files;
}

const LONGEST_TITLE = 100;
export const LONGEST_LESSON = 300;

/** Throws a `LevelError` if the files do not load. */
export function makePuzzle(game: Game, texts: readonly string[], title: string): Puzzle {
  const files = game.files(game.load(...texts));
  return {
    game: game.id,
    files,
    key: `${game.id}-${fingerprint(files.join('\0'))}`,
    title: shortText(title),
  };
}

export function numberedTitle({ number, title }: Pick<Puzzle, 'number' | 'title'>): string {
  return number === undefined ? title : `${number}. ${title}`;
}

/** Users' text, safe to print and cut to a number of characters. */
export function shortText(text: string, longest = LONGEST_TITLE): string {
  return [...printable(text.slice(0, 2 * longest))].slice(0, longest).join('');
}

/** Sixteen hex digits. Saved progress and links depend on this never changing. */
export function fingerprint(text: string): string {
  return [0, 1].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}
