import type { Designer, Idea, Playable } from './designer.ts';
import { measure } from './difficulty.ts';
import { Survey } from './survey.ts';

/** What a search looks for. */
export interface Target<State> {
  readonly scores: readonly [lowest: number, highest: number];
  readonly idea: Idea<State>;
  /** Later in the search, a design may need one of these instead. The first that fits is named. */
  readonly otherIdeas: readonly Idea<State>[];
  readonly maxStates: number;
}

export interface Built<Design, State> extends Playable<State> {
  readonly design: Design;
}

/** A winnable design. */
export interface Candidate<Design, State> {
  readonly design: Design;
  /** A three-star run. */
  readonly win: string;
  readonly difficulty: number;
  readonly idea: Idea<State> | undefined;
  /** How far it is from the target, in grades. At 0 it is accepted. */
  readonly miss: number;
}

/** A design that takes more states than this to win has too many ways to go to be a good puzzle. */
const STATES_PER_DESIGN = 6000;
/** What building a design costs, in states. */
const STATES_PER_BUILD = 20;
/** For this first share of the budget, only the target's own idea is accepted. */
const OWN_IDEA = 1 / 8;
/** The penalty for a design that needs no idea, in grades. */
const NO_IDEA = 2;

/** Measures how far designs are from a target, and counts the states that this takes. */
export class Critic<Design, State> {
  readonly #designer: Designer<Design, State>;
  readonly #target: Target<State>;
  #spent = 0;

  constructor(designer: Designer<Design, State>, target: Target<State>) {
    this.#designer = designer;
    this.#target = target;
  }

  get isSpent(): boolean {
    return this.#spent >= this.#target.maxStates;
  }

  /** Nothing if the design is malformed, or fails the checks that need no search. */
  build(design: Design): Built<Design, State> | undefined {
    this.#spent += STATES_PER_BUILD;
    const level = this.#designer.build(design);
    return level && this.#designer.isPresentable(design, level) ? { ...level, design } : undefined;
  }

  /** Nothing for a design that is not won in `maxPar` moves, or misses by more than `maxMiss`. */
  judge(
    built: Built<Design, State> | undefined,
    maxMiss = Infinity,
    maxPar = Infinity,
  ): Candidate<Design, State> | undefined {
    if (!built) return undefined;
    const { design } = built;
    const survey = this.#survey(built, maxPar);
    if (survey.par === undefined) return undefined;

    // The cheapest tests come first.
    const { difficulty, score } = measure(survey);
    const [lowest, highest] = this.#target.scores;
    let miss = Math.max(0, lowest - score, score - highest);
    if (miss > maxMiss) return undefined;
    miss += this.#designer.shortfall(design, survey);
    if (miss > maxMiss) return undefined;
    const idea = this.#ideaOf(survey);
    if (!idea) miss += NO_IDEA;
    if (miss > maxMiss) return undefined;
    const moves = survey.firstWin().map(({ move }) => move);
    return { design, win: moves.join(''), difficulty, idea, miss };
  }

  /** Removes the pieces that do not change par. They would raise the score without being a puzzle. */
  withoutIdlePieces(
    found: Candidate<Design, State> | undefined,
  ): Candidate<Design, State> | undefined {
    if (!found) return undefined;
    const par = found.win.length;
    for (const design of this.#designer.withoutEachPiece(found.design)) {
      const survey = this.#survey(this.#designer.build(design)!, par);
      if (survey.gaveUp) return undefined;
      if (survey.par === par) return this.withoutIdlePieces(this.judge(this.build(design)));
    }
    return found;
  }

  /** Removes scenery from a design for as long as it still meets the target. */
  trimmed(found: Candidate<Design, State>): Candidate<Design, State> {
    for (const design of this.#designer.withoutEachDetail(found.design)) {
      const leaner = this.withoutIdlePieces(this.judge(this.build(design), 0));
      if (leaner?.miss === 0) return this.trimmed(leaner);
    }
    return found;
  }

  #survey({ model, start }: Playable<State>, maxPar: number): Survey<State> {
    const maxMoves = Math.min(maxPar, this.#designer.maxPar);
    const survey = new Survey(model, start, maxMoves, STATES_PER_DESIGN);
    this.#spent += survey.states.length;
    return survey;
  }

  #ideaOf(survey: Survey<State>): Idea<State> | undefined {
    const { idea, otherIdeas, maxStates } = this.#target;
    if (idea.isNeeded(survey)) return idea;
    if (this.#spent < OWN_IDEA * maxStates) return undefined;
    return otherIdeas.find((other) => other !== idea && other.isNeeded(survey));
  }
}
