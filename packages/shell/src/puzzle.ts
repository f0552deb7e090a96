import { hashText, printable, type Game } from '@tileturn/core';
import type { Par } from './play/stars.ts';

/** A level that is known to load, with what a front end shows around it. Plain data. */
export interface Puzzle {
  readonly game: string;
  /** Clean files, in the order of `load`. */
  readonly files: readonly string[];
  /** Follows from the content alone, so progress survives renaming and ends with editing. */
  readonly key: string;
  /** Safe to print in a terminal. */
  readonly title: string;
  /** Its place in the game's campaign, from 1. */
  readonly number?: number;
  readonly lesson?: string;
  /** Left out until the solver has run. */
  readonly par?: Par;
}

const LONGEST_TITLE = 100;

/** Throws a `LevelError` if the files do not load. */
export function makePuzzle(game: Game, texts: readonly string[], title: string): Puzzle {
  const files = game.files(game.load(...texts));
  return {
    game: game.id,
    files,
    key: `${game.id}-${fingerprint(files.join('\0'))}`,
    title: [...printable(title.slice(0, 2 * LONGEST_TITLE))].slice(0, LONGEST_TITLE).join(''),
  };
}

/** Sixteen hex digits. Saved progress and links depend on this never changing. */
export function fingerprint(text: string): string {
  return [0, 1].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}
