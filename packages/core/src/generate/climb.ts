import type { Random } from '../random.ts';
import { measure } from './difficulty.ts';
import type { Model } from './model.ts';
import { Survey } from './survey.ts';

/** Something that a level can turn on. */
export interface Idea<State> {
  readonly name: string;
  readonly lesson: string;
  /** The difficulties at which it is generated. */
  readonly difficulties: readonly number[];
  /** How often it is picked, against the usual 1. */
  readonly weight?: number;
  /** Whether every run that earns three stars needs it. */
  isNeeded(survey: Survey<State>): boolean;
}

interface Playable<State> {
  readonly model: Model<State>;
  readonly start: State;
}

/** The steps of a search that depend on the game. Designs are never changed in place. */
export interface Designer<Design, State> {
  /** The longest three-star run that is wanted. */
  readonly maxPar: number;
  /** A simple design to start from. */
  sketch(): Design;
  /** The design with one small random change. */
  vary(design: Design): Design;
  /** Nothing if the design is malformed or untidy. */
  build(design: Design): Playable<State> | undefined;
  /** How far a winnable design is from the game's own standards, in grades. */
  shortfall(design: Design, survey: Survey<State>): number;
  /** The number of its parts. */
  size(design: Design): number;
  /** The design less each piece that must matter, in turn. */
  withoutEachPiece(design: Design): Design[];
  /** The design less each bit of scenery that it might spare, in turn. */
  withoutEachDetail(design: Design): Design[];
}

export interface Target<State> {
  readonly scores: readonly [lowest: number, highest: number];
  readonly idea: Idea<State>;
  /** Any of these will do once an eighth of `maxStates` is spent. */
  readonly otherIdeas: readonly Idea<State>[];
  readonly maxStates: number;
}

export interface Candidate<Design, State> {
  readonly design: Design;
  readonly survey: Survey<State>;
  /** The moves of the survey's first win. */
  readonly win: string;
  readonly score: number;
  readonly idea: Idea<State>;
  /** How far it is from the target, in grades. At 0 it will do. */
  readonly miss: number;
}

/** A design that takes more states than this to win is too loose to be a good puzzle. */
const STATES_PER_DESIGN = 6000;
/** What building a design costs, in states. */
const STATES_PER_BUILD = 20;
/** A climb starts afresh after so many changes that brought it no nearer. */
const PATIENCE = 600;
/** The share of changes that are judged although they leave the win standing. */
const SAME_WIN = 0.15;
/** The most moves that one change may add. Without it, hopeless designs cost most of the time. */
const LONGER = 10;
/** What a missing idea and each part of a design count against it, in grades. */
const MISSING_IDEA = 2;
const PART = 0.02;

/** Hill-climbs from fresh sketches until a design meets the target, or else gives the nearest. */
export function climb<Design, State>(
  designer: Designer<Design, State>,
  target: Target<State>,
  random: Random,
): Candidate<Design, State> {
  type Found = Candidate<Design, State>;
  type Built = Playable<State> & { readonly design: Design };
  let spent = 0;

  function build(design: Design): Built | undefined {
    spent += STATES_PER_BUILD;
    const level = designer.build(design);
    return level && { ...level, design };
  }

  function surveyOf({ model, start }: Built, maxPar: number): Survey<State> {
    const survey = new Survey(model, start, Math.min(maxPar, designer.maxPar), STATES_PER_DESIGN);
    spent += survey.states.length;
    return survey;
  }

  /** Gives nothing for a design that cannot be won, or that misses by more than `maxMiss`. */
  function judge(
    built: Built | undefined,
    maxMiss = Infinity,
    maxPar = Infinity,
  ): Found | undefined {
    if (!built) return undefined;
    const { design } = built;
    const survey = surveyOf(built, maxPar);
    if (survey.par === undefined) return undefined;
    const { score } = measure(survey);
    let miss = Math.max(0, target.scores[0] - score, score - target.scores[1]);
    if (miss <= maxMiss) miss += designer.shortfall(design, survey);
    if (miss > maxMiss) return undefined;
    const ideas =
      spent < target.maxStates / 8 ? [target.idea] : [target.idea, ...target.otherIdeas];
    const idea = ideas.find((each) => each.isNeeded(survey));
    if (!idea) miss += MISSING_IDEA;
    if (miss > maxMiss) return undefined;
    const win = survey
      .firstWin()
      .map(({ move }) => move)
      .join('');
    return { design, survey, win, score, idea: idea ?? target.idea, miss };
  }

  /** Idle pieces add dead ends for free, so they go before a design gets credit for them. */
  function withoutIdlePieces(found: Found | undefined): Found | undefined {
    if (!found) return undefined;
    const par = found.win.length;
    for (const design of designer.withoutEachPiece(found.design)) {
      const leaner = build(design);
      if (leaner && surveyOf(leaner, par).par === par) return withoutIdlePieces(judge(leaner));
    }
    return found;
  }

  function trimmed(found: Found): Found {
    for (const design of designer.withoutEachDetail(found.design)) {
      const leaner = withoutIdlePieces(judge(build(design), 0));
      if (leaner?.miss === 0) return trimmed(leaner);
    }
    return found;
  }

  const cost = ({ miss, design }: Found): number => miss + PART * designer.size(design);

  let nearest: Found | undefined;
  while (!nearest || spent < target.maxStates) {
    let current = withoutIdlePieces(judge(build(designer.sketch())));
    for (let stale = 0; current && stale < PATIENCE; stale++) {
      if (current.miss === 0) {
        current = withoutIdlePieces(current);
        if (current?.miss === 0) return trimmed(current);
        continue;
      }
      if (!nearest || current.miss < nearest.miss) nearest = current;
      if (spent >= target.maxStates) break;
      const design = designer.vary(current.design);
      const built = build(design);
      if (!built) continue;
      // A change that leaves the win standing seldom helps, and replaying costs far less than a survey.
      const keepsWin = isWonBy(built, current.win);
      if (keepsWin && !random.chance(SAME_WIN)) continue;
      const maxMiss = current.miss + PART * (designer.size(current.design) - designer.size(design));
      let next = judge(built, maxMiss, current.win.length + (keepsWin ? 0 : LONGER));
      // A change that makes no difference is taken unchecked: most are of that kind.
      if (next && next.miss !== current.miss) next = withoutIdlePieces(next);
      if (!next || cost(next) > cost(current)) continue;
      if (cost(next) < cost(current)) stale = 0;
      current = next;
    }
  }
  return nearest;
}

function isWonBy<State>({ model, start }: Playable<State>, moves: string): boolean {
  let state: State | undefined = start;
  for (const move of moves) state &&= model.after(state, move);
  return state !== undefined && model.isWin(state);
}
