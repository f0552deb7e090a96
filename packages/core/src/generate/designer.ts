import type { Model } from './model.ts';
import type { Survey } from './survey.ts';

/** A trick that a level is built round. */
export interface Idea<State> {
  readonly name: string;
  readonly lesson: string;
  /** The difficulties at which it is generated. */
  readonly difficulties: readonly number[];
  /** How often it is picked, where the default is 1. */
  readonly weight?: number;
  /** Whether a run that earns three stars needs it. */
  isNeeded(survey: Survey<State>): boolean;
}

export interface Playable<State> {
  readonly model: Model<State>;
  readonly start: State;
}

/** The steps of a search that depend on the game. Designs are never changed in place. */
export interface Designer<Design, State> {
  /** The longest three-star run that is wanted. */
  readonly maxPar: number;
  /** Each restart begins with the best of so many sketches. */
  readonly sketches: number;
  /** A simple design, which may be malformed or hopeless. */
  sketch(): Design;
  /** The design with one small random change. */
  vary(design: Design): Design;
  /** Nothing if the design is malformed. Taking a piece away never makes it so. */
  build(design: Design): Playable<State> | undefined;
  /** Whether it passes the checks that need no search. */
  isPresentable(design: Design, level: Playable<State>): boolean;
  /** How far a winnable design is from the game's own standards, in grades. */
  shortfall(design: Design, survey: Survey<State>): number;
  /** The number of its parts. */
  size(design: Design): number;
  /** For each monster, guard or coin that must change par: the design without it. */
  withoutEachPiece(design: Design): Design[];
  /** For each bit of scenery that might be needless: the design without it. */
  withoutEachDetail(design: Design): Design[];
}

/** By how much a count falls short of what is wanted. */
export function lack(count: number, wanted: number): number {
  return Math.max(0, wanted - count);
}
