// The marks of a class, in each form that `test` gives them.

import { parse, resolve, sep } from 'node:path';
import { printable } from '@tileturn/core';
import { csv } from '../system/csv.ts';
import { table } from '../system/table.ts';
import {
  detailOf,
  faultsOf,
  groupsOf,
  listed,
  soleCause,
  summaryOf,
  tally,
  type Graded,
} from './feedback.ts';

export function asJson(all: readonly Graded[]): string {
  const rows = all.map(({ path, outcomes }) => {
    const [passed, total] = tally(outcomes);
    const cases = outcomes.map((each) => ({
      name: each.name,
      group: each.group,
      result: each.failure?.result ?? 'passed',
      detail: detailOf(each),
    }));
    return { submission: path, passed, total, cases };
  });
  return JSON.stringify(rows);
}

export function asTable(all: readonly Graded[]): Promise<string> {
  const groups = groupsOf(all[0]!.outcomes);
  const rows = all.map((graded) => [
    printable(graded.path),
    ...groups.map((group) => tally(graded.outcomes, group).join('/')),
    noteOn(graded),
  ]);
  return table([['SUBMISSION', ...groups.map((group) => group.toUpperCase()), 'NOTE'], ...rows]);
}

export function asCsv(all: readonly Graded[]): string {
  const cases = all[0]!.outcomes;
  const groups = groupsOf(cases);
  const rows = all.map((graded) => [
    printable(graded.path),
    ...tally(graded.outcomes),
    ...groups.map((group) => tally(graded.outcomes, group)[0]),
    noteOn(graded),
    ...graded.outcomes.map(({ failure }) => failure?.result ?? 'passed'),
  ]);
  const names = cases.map(({ name }) => name);
  return csv([['submission', 'passed', 'total', ...groups, 'note', ...names], ...rows]);
}

function noteOn({ outcomes }: Graded): string {
  const faults = faultsOf(outcomes);
  if (faults.length === 0) return '';
  return soleCause(outcomes)?.split('\n')[0] ?? `Fails ${listed(faults, 1)}`;
}

/** Gradescope's `results.json`. A case is worth a point, and one of the bonus is extra credit. */
export function asGradescope(graded: Graded): string {
  const tests = graded.outcomes.map((each) => ({
    name: `${each.group}: ${each.name}`,
    score: each.failure ? 0 : 1,
    max_score: each.group === 'bonus' ? 0 : 1,
    status: each.failure ? 'failed' : 'passed',
    output: detailOf(each) ?? each.rule,
  }));
  // Any other format would take what the program printed for HTML.
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  return JSON.stringify({
    score: tally(graded.outcomes)[0],
    output: summaryOf(graded),
    ...formats,
    tests,
  });
}

/** A file name for each path: what is left of it without the folders that all share. */
export function feedbackNames(paths: readonly string[]): string[] {
  const steps = paths.map((path) => resolve(path).split(sep));
  const isShared = (depth: number): boolean =>
    steps.every((each) => depth < each.length - 1 && each[depth] === steps[0]![depth]);
  let shared = 0;
  while (isShared(shared)) shared++;

  const taken = new Set<string>();
  return steps.map((each) => {
    const whole = each
      .slice(shared)
      .join('-')
      .replace(/[\p{Cc}<>:"\\|?*]/gu, '_');
    const stem = /\.(py|zip)$/i.test(whole) ? parse(whole).name : whole;
    let name = stem;
    // Some disks do not tell capitals from small letters.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} (${copy})`;
    taken.add(name.toLowerCase());
    return `${name}.txt`;
  });
}
