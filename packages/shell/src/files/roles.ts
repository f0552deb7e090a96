// Decides which game and part a file is. A game's first part is a grid, and any other is a list.

import { splitLines, tryReading, type Game } from '@tileturn/core';
import { GAMES } from '../catalogue.ts';
import { kindOfLine, type LineKind } from './lines.ts';
import { splitParts } from './one-file.ts';

export interface TextFile {
  /** May start with folders. */
  readonly name: string;
  readonly text: string;
}

export interface FileRole {
  readonly game: Game;
  /** One of `game.parts`, or the names of all of them. */
  readonly part: string;
  /** Whether the file holds all of a level that has several parts. */
  readonly isJoined?: boolean;
}

const PARTS: readonly FileRole[] = GAMES.flatMap((game) =>
  game.parts.map((part) => ({ game, part })),
);
const JOINED: readonly FileRole[] = GAMES.filter(({ parts }) => parts.length > 1).map((game) => ({
  game,
  part: game.parts.join(' and '),
  isJoined: true,
}));

/** Every role that a file can have. `roleOf` returns these very objects. */
export const FILE_ROLES: readonly FileRole[] = [...PARTS, ...JOINED];

/** The most files that a level has. */
export const MOST_PARTS = Math.max(...GAMES.map(({ parts }) => parts.length));

const isGrid = ({ game, part }: FileRole): boolean => part === game.parts[0];
const GRIDS = PARTS.filter(isGrid);
const LISTS = PARTS.filter((role) => !isGrid(role));

/** One problem fewer is chance: an empty room lacks two pieces as a map, and has a bad start as a level. */
const CLEAR_LEAD = 2;
/** A grid may have a title and a note around it and still be a grid. */
const STRAY_LINES = 2;

/** The text decides, whether or not it loads, and the name settles doubt. Nothing if it is unclear. */
export function roleOf({ name, text }: TextFile): FileRole | undefined {
  const legible = text.replace(/[\0\ufffd]/g, '');
  if (legible === text) return roleOfText(name, text);
  // Text in another encoding can still find its partner. Any other file just needs a role to fail in.
  return (/\.txt$/i.test(name) ? roleOfText(name, legible) : undefined) ?? FILE_ROLES[0];
}

function roleOfText(name: string, text: string): FileRole | undefined {
  const joined = JOINED.find(({ game }) => {
    const [grid] = splitParts(game, text) ?? [];
    return grid !== undefined && roleOfPart(name, grid)?.game === game;
  });
  return joined ?? roleOfPart(name, text);
}

function roleOfPart(name: string, text: string): FileRole | undefined {
  const lines = splitLines(text);
  const kinds = lines.map(kindOfLine);
  const count = (kind: LineKind): number => kinds.filter((each) => each === kind).length;
  const [numbers, words, tiles] = [count('numbers'), count('words'), count('tiles')];

  if (numbers > 0 && numbers >= tiles && words <= numbers + STRAY_LINES) {
    return theOnly(LISTS) ?? roleByName(name, LISTS);
  }
  if (tiles === 0 || words > tiles + STRAY_LINES) return roleByName(name);
  const grid = lines.filter((_, line) => kinds[line] === 'tiles').join('\n');
  return (
    theOnly(GRIDS.filter(({ game }) => holdsPieceOf(game, grid))) ??
    withFewestProblems(grid) ??
    roleByName(name)
  );
}

/** The role whose part, or else whose game, the file's own name holds. */
export function roleByName(name: string, roles = PARTS): FileRole | undefined {
  const base = splitName(name).base.toLowerCase();
  // "level2-map" is a map: the parts of a larger set are the more telling words.
  const [byPart] = roles
    .filter(({ part }) => partPattern(part).test(base))
    .sort((one, other) => other.game.parts.length - one.game.parts.length);
  return byPart ?? roles.find(({ game }) => base.includes(game.id));
}

/** Finds a part's word in a file's name, singular or plural. */
export function partPattern(part: string): RegExp {
  return new RegExp(`${part.replace(/s$/, '')}s?`, 'i');
}

/** `folder` keeps its final slash, and `base` has no `.txt`. */
export function splitName(name: string): { folder: string; base: string } {
  const start = Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1;
  return { folder: name.slice(0, start), base: name.slice(start).replace(/\.txt$/i, '') };
}

/** Walls and open cells are in every game. Enemies that have a list need no mark, so theirs says little. */
function holdsPieceOf({ pieces, parts }: Game, grid: string): boolean {
  const marks = grid.replace(/\p{L}{3,}/gu, '').toUpperCase();
  return pieces.some(
    ({ role, character }) =>
      role !== 'open' &&
      role !== 'solid' &&
      !(role === 'enemy' && parts.length > 1) &&
      marks.includes(character),
  );
}

function withFewestProblems(grid: string): FileRole | undefined {
  const [best, next] = GRIDS.map((role) => {
    const { game } = role;
    const texts = game.parts.map((_, part) => (part === 0 ? `\n${grid}` : ''));
    const { problems } = tryReading(() => game.load(...texts));
    const causes = new Set(problems.map(({ message }) => message.replace(/\d+/g, '')));
    return { role, causes: causes.size };
  }).sort((one, other) => one.causes - other.causes);
  return !next || next.causes - best!.causes >= CLEAR_LEAD ? best!.role : undefined;
}

function theOnly<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}
