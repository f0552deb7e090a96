// What both editors say of a view, in the same words.

import { causeOf, type Game } from '@tileturn/core';
import { nameAt, type Aim, type Note } from '../analysis/index.ts';
import { nearestOn } from '../cells.ts';
import type { EditView } from './editing.ts';

export interface Wording {
  readonly headline: string;
  readonly detail: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

/** The notes on other topics are part of the verdict's own words. */
const FINDINGS: readonly Note['topic'][] = ['wins', 'idle', 'lostCoins', 'traps'];

export function describeVerdict({ verdict, parsed }: EditView): Wording {
  const { result, explanation, failure } = verdict;
  const noteOn = (wanted: string): string =>
    explanation?.notes.find(({ topic }) => topic === wanted)?.text ?? '';
  const detail = noteOn('verdict');
  switch (result) {
    case 'checking':
      return { headline: 'Checking...', detail: 'The solver is at work.', tone: 'plain' };
    case 'invalid':
      return {
        headline: 'Not a level yet',
        detail: `${sentence(causeOf(parsed.problems[0]!))}.`,
        tone: 'bad',
      };
    case 'stopped':
      return { headline: 'Not known', detail: 'You stopped the solver.', tone: 'plain' };
    case 'failed':
      return { headline: 'Not known', detail: `The solver failed. ${failure}`, tone: 'plain' };
    case 'unsolvable':
      return {
        headline: 'Cannot be won',
        detail: noteOn('why') || 'No run of moves wins it.',
        tone: 'bad',
      };
    case 'gave-up':
      return explanation!.route.length > 0
        ? { headline: 'Winnable, par not known', detail, tone: 'good' }
        : { headline: 'Not known', detail, tone: 'plain' };
    case 'solved':
      return { headline: 'Winnable', detail: `${detail} ${noteOn('difficulty')}`, tone: 'good' };
  }
}

/** The question to ask before sharing, unless the level is known to be winnable. */
export function sharingWarning(view: EditView): Wording | undefined {
  const wording = describeVerdict(view);
  if (wording.tone === 'good') return undefined;
  return { ...wording, detail: `${wording.detail} Whoever gets it may try in vain.` };
}

export function findingNotes({ verdict }: EditView): Note[] {
  return verdict.explanation?.notes.filter(({ topic }) => FINDINGS.includes(topic)) ?? [];
}

/** Where the cursor is and what is there: "Row 5, column 3: guard 2". */
export function describeCursor(game: Game, view: EditView, at = view.cursor): string {
  const scene = view.parsed.canvas?.scene(view.turn);
  return scene ? `${sentence(game.cellName(at))}: ${nameAt(scene, nearestOn(scene, at))}` : '';
}

/** What Suggest can be asked for, each with its label. */
export function aimsFor({ verdict }: EditView): [Aim, string][] {
  if (verdict.result === 'unsolvable') return [['harder', 'Make it winnable']];
  return [
    ['harder', 'Harder'],
    ['tidier', 'Tidier'],
  ];
}

export function describeOffers({ offers, verdict }: EditView): string {
  if (!offers) return 'Small changes, tried by the solver.';
  if (offers.failure) return `The solver failed. ${offers.failure}`;
  if (offers.busy) return 'Trying changes...';
  if (offers.list.length > 0) return 'Each is proved winnable. Pick one to see it.';
  if (offers.stopped) return 'You stopped the search before it had found a change.';
  if (verdict.result === 'gave-up') return 'Nothing can be offered until the par is proved.';
  if (verdict.result === 'unsolvable') return 'None of the changes that were tried gives a win.';
  if (offers.aim === 'harder')
    return 'None of the changes that were tried makes it both longer and harder.';
  const { idle = [], lostCoins = [] } = verdict.explanation ?? {};
  return idle.length + lostCoins.length > 0
    ? 'This level is too hard for the quick search that proves each offer. Erase the marked pieces by hand.'
    : 'Nothing that was tried can go without changing the par or making the level easier.';
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
