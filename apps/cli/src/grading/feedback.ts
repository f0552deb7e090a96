// What one student is told.

import { printable } from '@tileturn/core';
import type { Case } from '@tileturn/core/cases';
import type { Outcome } from './grade.ts';
import { indented } from './layout.ts';
import type { Submission } from './submissions.ts';

export interface Graded extends Submission {
  readonly outcomes: readonly Outcome[];
}

export function groupsOf(cases: readonly Case[]): Case['group'][] {
  return [...new Set(cases.map(({ group }) => group))];
}

export function tally(outcomes: readonly Outcome[], group?: Case['group']): [number, number] {
  const counted = outcomes.filter((each) => !group || each.group === group);
  return [counted.filter(({ failure }) => !failure).length, counted.length];
}

/** The failures that count, which are those outside the bonus. */
export function faultsOf(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.filter(({ group, failure }) => failure && group !== 'bonus');
}

/** Why every case fails, if that is one thing, such as a syntax error. */
export function soleCause(outcomes: readonly Outcome[]): string | undefined {
  const [cause, ...others] = new Set(outcomes.map(({ failure }) => failure?.why));
  return others.length === 0 ? cause : undefined;
}

/** The rule, where it was broken, and how. */
export function detailOf({ rule, failure }: Outcome): string | undefined {
  return (
    failure && [rule, failure.where, failure.why, failure.comparison].filter(Boolean).join('\n')
  );
}

export function summaryOf({ outcomes }: Graded): string {
  const scores = groupsOf(outcomes).map((group) => {
    const label = group === 'bonus' ? 'optional bonus' : group;
    return `${label} ${tally(outcomes, group).join(' of ')}`;
  });
  return `Passed: ${scores.join(', ')}.`;
}

export function feedbackFor(graded: Graded): string {
  const { path, file = path, outcomes } = graded;
  const cause = soleCause(outcomes);
  const failures = cause ? [cause] : explain(outcomes);
  // The summary comes last, where a terminal leaves it in view.
  return [printable(file), ...failures, summaryOf(graded)].join('\n\n');
}

/** One crash can fail many cases, and is shown once. */
function explain(outcomes: readonly Outcome[]): string[] {
  const byCause = new Map<string, Outcome[]>();
  for (const each of outcomes) {
    if (!each.failure) continue;
    const { why, comparison } = each.failure;
    const cause = comparison ? each.name : why;
    byCause.set(cause, [...(byCause.get(cause) ?? []), each]);
  }
  return [...byCause.values()].map(([first, ...others]) => {
    const { name, group, failure } = first!;
    const heading = `${failure!.result.toUpperCase()} ${name} (${group})`;
    const also = others.length > 0 ? `\nThe same in ${listed(others, 3)}.` : '';
    return `${heading}\n${indented(detailOf(first!) + also)}`;
  });
}

/** The first few names, and how many more there are. */
export function listed(cases: readonly Case[], most: number): string {
  const names = cases.slice(0, most).map(({ name }) => name);
  const more = cases.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
