import type { Model } from './model.ts';
import { Survey } from './survey.ts';

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;

/** How hard a winnable level is. */
export interface Grade {
  /** How hard three stars are to find, from 1 to 5. */
  readonly difficulty: number;
  /** The same on a continuous scale from 1 up: 3.5 is the middle of difficulty 3. */
  readonly score: number;
  readonly naiveWins: boolean;
  /** Of all tempting moves met along a shortest win, the share after which no win is left. */
  readonly trapShare: number;
}

/** The simulated players see 0, 1, 2 and 3 moves ahead. */
const PLAYERS = 4;
/** A longer detour adds nothing, so that walking alone never makes a level hard. */
const MAX_DETOUR = 30;
/** If the shortest wins pass through more states a turn than this, the level counts as easier. */
const MAX_WIN_WIDTH = 10;
const EFFORT_PER_GRADE = 8;
const MAX_SURVEY_STATES = 50_000;

/** The measured part of a `Grade`. A survey that found no win must have been limited to par. */
export function measure<State>(survey: Survey<State>): Pick<Grade, 'difficulty' | 'score'> {
  const score = scoreOf(survey, survey.par ?? survey.maxMoves);
  return { difficulty: Math.min(DIFFICULTIES.length, Math.floor(score)), score };
}

export function surveyToPar<State>(model: Model<State>, start: State, par: number): Survey<State> {
  if (!Number.isInteger(par)) throw new TypeError('grade takes the moves of a win, as a string');
  return new Survey(model, start, par, MAX_SURVEY_STATES);
}

function scoreOf<State>(survey: Survey<State>, par: number): number {
  const detour = par - survey.model.estimate(survey.start);
  const effort = deadEnds(survey, par) + Math.min(detour, MAX_DETOUR) / 2;
  return 1 + effort / EFFORT_PER_GRADE;
}

/**
 * How often the average simulated player turns back. Each tries every line of play whose estimate is
 * within par. One who sees n moves ahead turns back at a state where that can last just n more moves.
 */
function deadEnds<State>(survey: Survey<State>, par: number): number {
  let turnsBack = 0;
  let onCourse = 0;
  for (const moves of survey.movesOnCourse(par)) {
    if (moves === Infinity) onCourse++;
    else if (moves >= 0 && moves < PLAYERS) turnsBack++;
  }
  // Where there are many shortest wins, a player finds one after trying only a share of the lines.
  const tried = Math.min(1, (MAX_WIN_WIDTH * (survey.depth + 1)) / onCourse);
  // What a survey did not reach is taken to be like what it did.
  return (turnsBack / PLAYERS) * tried * (survey.gaveUp ? par / survey.depth : 1);
}
