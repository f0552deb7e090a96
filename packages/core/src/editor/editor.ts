import type { Problem } from '../problems.ts';
import type { Direction, Piece, Point, Scene, Size } from '../scene.ts';

/** A level's texts in the order of `load`, sound or not. */
export type Files = readonly string[];

/** The part of a game that makes levels. */
export interface Editor {
  /** What can be painted. The first one erases. */
  readonly brushes: readonly Piece[];
  /** The brushes whose piece a level has exactly once. */
  readonly singles: readonly Piece[];
  readonly blank: Files;
  /** Takes any text at all. */
  parse(files: Files): ParsedLevel;
}

/**
 * What some texts mean, as far as they can be read. An edit returns new texts that differ only
 * where they must, or throws an `InputError` that says why it is refused.
 */
export interface ParsedLevel {
  readonly problems: readonly CellProblem[];
  /** Whether there are more problems than are listed. */
  readonly more: boolean;
  /** Left out if the text is past the limits. */
  readonly canvas: Canvas | undefined;
  /** Only if the files load. */
  readonly classic: Classic | undefined;
}

export interface CellProblem extends Problem {
  /** Its cell, if it has one on the canvas. */
  readonly at?: Point;
}

export interface Canvas extends Size {
  /** The part, from the top left, that is the level. The rest is blank text that the game ignores. */
  readonly used: Size;
  /** The grid's text, with the player always marked. Rows may be short. */
  readonly rows: readonly string[];
  /** The whole canvas, after so many turns in which the player does nothing. */
  scene(turn: number): Scene;
  /** `points` lie on the canvas. A piece that a level has only once moves to the last of them. */
  paint(brush: Piece, points: readonly Point[]): Files;
  /** Takes `rows` and the cast's actors, changed at will. */
  redraw(drawing: Drawing): Files;
  /** The player and the way out move inside rather than get cut off. */
  resize(size: Size): Files;
  /** Only in games whose enemies move. */
  readonly cast?: Cast;
}

/** A canvas, or a part of one, as plain data. */
export interface Drawing {
  readonly rows: readonly string[];
  /** By their index in the cast. A gap is an actor that is left out. */
  readonly actors: readonly (Actor | undefined)[];
}

/** An enemy, where it starts. */
export interface Actor extends Point {
  readonly range: number;
  readonly moves: string;
}

export interface Cast {
  /** The brush that stands for an actor. Actors are added and moved, not painted. */
  readonly piece: Piece;
  /** In the order in which they move. */
  readonly actors: readonly Actor[];
  /** The character of a patrol's step in each direction. */
  readonly steps: Readonly<Record<Direction, string>>;
  /** The turns until all has been seen, or as many as are worth looking through. */
  turns(): number;
  /** Where each actor stands; nothing for one that is off the canvas. */
  placesAt(turn: number): (Point | undefined)[];
  add(at: Point): Files;
  change(index: number, change: Partial<Actor>): Files;
  swap(index: number, other: number): Files;
  remove(index: number): Files;
}

/** A level as the original program wants it. */
export interface Classic {
  files(): Files;
  /** What the level uses that the original lacks, each as a noun phrase. */
  extras(): string[];
}
