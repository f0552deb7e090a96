// Runs one program through every case.

import { WORDING, type Case, type Exercise } from '@tileturn/core/cases';
import { Driver, type Fault, type Reply, type Request, type Setting } from './driver.ts';
import { Judge, type Failure, type Verdict } from './judge.ts';
import { harmless, sideBySide } from './layout.ts';

export interface Outcome extends Case {
  /** Left out if the case is passed. */
  readonly failure?: Failure;
}

/**
 * A program that loops in every case must not hold up the class. After this many overruns, a case
 * gets a hundred times what a right program takes, or five times this program's slowest other case.
 */
const FULL_OVERRUNS = 3;
const SHORT_SECONDS = 0.05;
const MARGIN = 5;
const OVERRUNS: readonly Fault['kind'][] = ['time', 'memory', 'died'];
/** Waiting uses no processor time, so it cannot be cut short that way. */
const MOST_WAITS = 2;
const MOST_WORDING_FAULTS = 10;

/** For a student with no program to run. */
export function failAll({ functions, games }: Exercise, why: string): Outcome[] {
  return [...functions, ...games].map((each) => ({ ...each, failure: { result: 'failed', why } }));
}

export async function grade(
  exercise: Exercise,
  setting: Setting,
  source: string,
): Promise<Outcome[]> {
  const { seconds } = setting;
  const faults: Fault['kind'][] = [];
  const count = (...kinds: Fault['kind'][]): number =>
    faults.filter((kind) => kinds.includes(kind)).length;
  let short = SHORT_SECONDS;
  let driver: Driver | undefined;

  async function run(request: Request): Promise<Reply> {
    if (count('blocked') >= MOST_WAITS) {
      return { shown: [], returned: [], fault: { kind: 'skipped' } };
    }
    if (!driver?.isRunning) driver = await Driver.start(setting, source);
    const isShort = count(...OVERRUNS) >= FULL_OVERRUNS;
    const reply = await driver.run(request, isShort ? Math.min(short, seconds) : seconds);
    if (reply.fault) faults.push(reply.fault.kind);
    else short = Math.max(short, MARGIN * reply.seconds!);
    return reply;
  }

  const judge = new Judge(exercise, source);
  const verdicts = new Map<Case, Verdict>();
  try {
    for (const each of exercise.functions) {
      const { files, input } = exercise.sample;
      const calls = each.calls.map(({ expression }) => expression);
      verdicts.set(each, judge.calls(each, await run({ files, input, setup: each.setup, calls })));
    }
    for (const each of exercise.games) {
      verdicts.set(each, judge.game(each, await run({ files: each.files, input: each.input })));
    }
  } finally {
    driver?.end();
  }
  return [...verdicts].map(([each, { failure }]) => ({
    ...each,
    failure: failure ?? (each.name === WORDING ? wordingFailure(verdicts) : undefined),
  }));
}

/** Gathers the differences in wording. What only the optional bonus prints is not held against it. */
function wordingFailure(verdicts: ReadonlyMap<Case, Verdict>): Failure | undefined {
  const all = [...verdicts].flatMap(([{ group }, { wording }]) =>
    group === 'bonus' ? [] : wording,
  );
  if (!all[0]) return undefined;
  // One for each kind of line, whatever its numbers are.
  const faults = new Map<string, string>();
  for (const fault of all.flatMap((each) => each.faults)) {
    const kind = fault.replace(/\d+/g, '');
    if (!faults.has(kind)) faults.set(kind, `- ${harmless(fault)}`);
  }
  const why = [
    'The wording or spacing differs. No other case fails for that.',
    ...[...faults.values()].slice(0, MOST_WORDING_FAULTS),
  ];
  const comparison = sideBySide({ Expected: all[0].expected, Actual: all[0].actual });
  return { result: 'failed', why: why.join('\n'), comparison };
}
