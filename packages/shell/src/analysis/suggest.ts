import { clamp, InputError, type Files, type Grade, type Point } from '@tileturn/core';
import { cellKey, distance } from '../cells.ts';
import type { Searcher, Task } from './task.ts';
import type { Par } from '../stars.ts';
import { findBest } from './best.ts';
import { Edits, type Edit } from './edits.ts';
import { BUDGET, harder, tidier, winnable, type Solved } from './plans.ts';
import { routeOf } from './route.ts';

/** A level that cannot be won gets changes that make it winnable, whatever the aim. */
export type Aim = 'harder' | 'tidier';

export interface Suggestion {
  /** The changed level, which is proved winnable. */
  readonly files: Files;
  /** One line: the change and its effect. */
  readonly text: string;
  /** The cells that change. */
  readonly cells: readonly Point[];
  readonly route: readonly Point[];
  readonly par: Par;
  readonly difficulty: number;
}

interface Offer {
  readonly kind: string;
  readonly merit: number;
  /** As text, to compare. */
  readonly route: string;
  readonly suggestion: Suggestion;
}

const OFFERS = 4;
/** Two changes of one kind that are this close count as the same idea. */
const ALIKE_WITHIN = 2;
/** Every try reads the whole level, so a large one gets fewer. */
const TRIES = { least: 8, most: 600, cells: 1_000_000 };

/** The best few small changes. Reports the list whenever it improves. */
export async function suggest(
  task: Task<Suggestion[]>,
  files: Files,
  aim: Aim,
): Promise<Suggestion[]> {
  const { game, search } = task;
  const editor = await game.editor();
  const start = game.load(...files);
  const edits = new Edits(game, editor, files);
  const before = solved(task, start, {});
  if (!before && search.solve(start).result !== 'unsolvable') return [];
  const plan = before ? { harder, tidier }[aim](task, edits, before) : winnable(task, edits, start);

  let tries = clamp(TRIES.cells / search.inspector.area(start), TRIES.least, TRIES.most);
  const offers: Offer[] = [];
  let best: Suggestion[] = [];
  for (const edit of plan.edits) {
    if (--tries < 0) break;
    const changed = tryEdit(task, edit);
    const merit = changed && plan.merit(changed, edit);
    if (!changed || merit === undefined) continue;
    const { par, files } = changed;
    const suggestion = {
      files,
      text: `${edit.text}: ${describeEffect(before, changed)}.`,
      cells: edit.cells,
      route: routeOf(game, changed.start, changed.moves),
      par,
      difficulty: changed.grade().difficulty,
    };
    offers.push({
      kind: edit.kind,
      merit,
      route: suggestion.route.map(cellKey).join(),
      suggestion,
    });
    best = bestFew(offers, aim === 'harder' || !before);
    if (best.includes(suggestion)) task.report(best);
  }
  return best;
}

function tryEdit(searcher: Searcher, edit: Edit): (Solved & { files: Files }) | undefined {
  try {
    const files = edit.apply();
    const level = solved(searcher, searcher.game.load(...files), BUDGET);
    return level && { ...level, files };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function solved(
  { game, search }: Searcher,
  start: unknown,
  budget: Partial<typeof BUDGET>,
): Solved | undefined {
  const best = findBest(game, search, start, budget);
  if (best.result !== 'solved') return undefined;
  let grade: Grade | undefined;
  const shortest = (): string => (search.solve(start) as { moves: string }).moves;
  return { ...best, start, grade: () => (grade ??= search.grade(start, shortest())) };
}

/** The best of each kind of edit comes before the second best of any. */
function bestFew(offers: readonly Offer[], varied: boolean): Suggestion[] {
  const ranked: Offer[] = [];
  // Merits can be infinite, so they are not subtracted.
  const byMerit = (one: Offer, other: Offer): number =>
    Number(other.merit > one.merit) - Number(other.merit < one.merit);
  for (const offer of offers.toSorted(byMerit)) {
    if (!varied || !ranked.some((better) => areAlike(better, offer))) ranked.push(offer);
  }
  const firsts = ranked.filter((offer) => offer === ranked.find(({ kind }) => kind === offer.kind));
  const chosen = [...new Set([...firsts, ...ranked])].slice(0, OFFERS);
  return ranked.filter((offer) => chosen.includes(offer)).map(({ suggestion }) => suggestion);
}

function areAlike(one: Offer, other: Offer): boolean {
  if (one.route === other.route) return true;
  const apart = distance(one.suggestion.cells.at(-1)!, other.suggestion.cells.at(-1)!);
  return one.kind === other.kind && apart <= ALIKE_WITHIN;
}

function describeEffect(before: Solved | undefined, after: Solved): string {
  const { shortest, perfect, coins } = after.par;
  const name = shortest < perfect ? 'par with every coin' : 'par';
  if (!before) return `winnable, with par ${shortest}`;
  if (coins > before.par.coins) return `one win can then hold every coin, with par ${perfect}`;
  const [was, now] = [before.grade().difficulty, after.grade().difficulty];
  const par =
    perfect === before.par.perfect
      ? `${name} stays ${perfect}`
      : `${name} goes from ${before.par.perfect} to ${perfect}`;
  return now === was ? par : `${par}; difficulty goes from ${was} to ${now}`;
}
