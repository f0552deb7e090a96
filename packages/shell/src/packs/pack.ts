import { grouped, InputError } from '@tileturn/core';
import type { Puzzle } from '../puzzle.ts';

/** Levels in order, of any game. Plain data, and all its text is safe to print. */
export interface Pack {
  /** A built-in pack's name. Any other's follows from its content, so each edition has its own. */
  readonly id: string;
  readonly title: string;
  /** May be empty. */
  readonly author: string;
  readonly levels: readonly PackLevel[];
}

export type PackLevel = (Puzzle & { readonly number: number }) | BrokenLevel;

/** Keeps its place and its text, so that the others keep their numbers and it can be mended. */
export interface BrokenLevel extends LevelSource {
  readonly number: number;
  readonly problem: string;
  readonly key?: undefined;
}

/** A pack as someone wrote it, with nothing checked yet. */
export interface PackSource {
  readonly title: string;
  readonly author: string;
  readonly levels: readonly LevelSource[];
}

export interface LevelSource {
  /** Empty if it is not known. */
  readonly game: string;
  readonly title: string;
  readonly lesson?: string;
  readonly files: readonly string[];
  /** What problems call each file. */
  readonly paths?: readonly string[];
  /** Why its files could not even be read. */
  readonly problem?: string;
}

/** As much of a pack as it takes to find one's way through it. */
export interface PackOutline<Level extends OutlineLevel = OutlineLevel> {
  readonly title: string;
  readonly levels: readonly Level[];
}

export interface OutlineLevel {
  readonly number: number;
  /** Left out of a broken level. */
  readonly key?: string;
}

export type Playable<Level> = Level & { readonly key: string };

export function isPlayable<Level extends OutlineLevel>(level: Level): level is Playable<Level> {
  return level.key !== undefined;
}

export const PACK_LIMITS = { levels: 2000, cells: 10_000_000 } as const;

/** The level with this number. Throws an `InputError` if there is none, or it is broken. */
export function levelIn({ title, levels }: Pack, number: number): Puzzle {
  const level = levels[number - 1];
  if (!level) throw noSuchLevel(title, number, levels.length);
  if (isPlayable(level)) return level;
  throw new InputError(describeBroken(level));
}

export function noSuchLevel(title: string, number: number, count: number): InputError {
  const range = `they run from 1 to ${grouped(count)}`;
  return new InputError(`There is no level ${number} in ${title}; ${range}.`);
}

export function describeBroken({ number, title, problem }: BrokenLevel): string {
  return `Level ${number}, ${title}, is broken:\n${problem}`;
}
