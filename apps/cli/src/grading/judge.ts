// Compares what a program did in one case with what it should have done.

import type { Exercise, FunctionCase, GameCase } from '@tileturn/core/cases';
import type { Fault, Reply } from './driver.ts';
import { harmless, indented, sideBySide } from './layout.ts';

export interface Failure {
  readonly result: 'failed' | 'crashed' | 'timeout';
  /** The turn or the call that went wrong. */
  readonly where?: string;
  /** Its first line can stand alone. */
  readonly why: string;
  /** What was expected beside what the program gave. Left out if it gave nothing. */
  readonly comparison?: string;
}

export interface Verdict {
  readonly failure?: Failure;
  /** Differences in wording or spacing alone, up to any failure. */
  readonly wording: readonly Wording[];
}

export interface Wording {
  readonly faults: readonly string[];
  readonly expected: string;
  readonly actual: string;
}

const CAUSES: Readonly<Record<Fault['kind'], readonly [Failure['result'], string]>> = {
  error: ['crashed', 'It crashed.'],
  exit: ['failed', 'It ended the program, where it should return.'],
  memory: ['crashed', 'It ran out of memory.'],
  died: ['crashed', 'It brought Python down.'],
  output: ['crashed', 'It kept printing, and was stopped.'],
  time: ['timeout', 'It ran out of time, perhaps in an endless loop.'],
  sleep: ['timeout', 'It slept for over a minute.'],
  blocked: ['timeout', 'It waited for something that never came.'],
  skipped: ['timeout', 'Not run, as it waited for ever in earlier cases.'],
  input: ['failed', 'It asked for more input than it should.'],
};

export class Judge {
  readonly #exercise: Exercise;
  readonly #sourceLines: readonly string[];

  constructor(exercise: Exercise, source: string) {
    this.#exercise = exercise;
    this.#sourceLines = source.split(/\r\n?|\n/);
  }

  game(each: GameCase, { shown, fault }: Reply): Verdict {
    const wording: Wording[] = [];
    const fail = (index: number, failure: Failure): Verdict => ({
      failure: { ...failure, where: index < 0 ? undefined : this.#turnOf(each, index) },
      wording,
    });
    // A program that asks for too much has still finished its last screen.
    const unfinished = fault?.kind === 'input' && this.#exercise.interactive ? 0 : 1;
    const finished = fault ? shown.length - unfinished : each.screens.length;

    for (const [index, expected] of each.screens.slice(0, Math.max(0, finished)).entries()) {
      const actual = shown[index] ?? '';
      const difference = this.#exercise.compare(expected, actual);
      const endedEarly = !fault && index >= shown.length - 1 && index < each.screens.length - 1;
      const rule = endedEarly
        ? 'The program ended, but the game goes on.'
        : difference && 'rule' in difference && difference.rule;
      if (rule) {
        const before = index > this.#firstTurn ? { Before: each.screens[index - 1]! } : {};
        const screens = Object.entries({ ...before, Expected: expected, Actual: actual });
        const comparison = sideBySide(Object.fromEntries(screens.map(withoutPrompt)));
        return fail(index, { result: 'failed', why: rule, comparison });
      }
      if (difference && 'wording' in difference) {
        wording.push({ faults: difference.wording, expected, actual });
      }
    }
    if (fault?.kind === 'input' && this.#exercise.interactive && asksSomethingElse(shown)) {
      const faults = ['It waits for input after the game has ended.'];
      wording.push({ faults, expected: each.screens.at(-1)!, actual: shown.at(-1)! });
      return { wording };
    }
    return fault ? fail(shown.length - 1, this.#explain(fault)) : { wording };
  }

  calls({ setup, calls }: FunctionCase, { shown, returned, fault }: Reply): Verdict {
    const wording: Wording[] = [];
    for (const [index, { returns, prints }] of calls.entries()) {
      const where = [setup, ...calls.slice(0, index + 1).map(({ expression }) => expression)];
      const fail = (failure: Failure): Verdict => ({
        failure: { ...failure, where: indented(`${unfolded(where.join('\n').trim())}  <- here`) },
        wording,
      });
      const [value, actual = ''] = [returned[index], shown[index]];
      if (value === undefined) return fail(this.#explain(fault ?? { kind: 'died' }));
      if (value !== returns) {
        const comparison = sideBySide({ Expected: unfolded(returns), Actual: unfolded(value) });
        return fail({ result: 'failed', why: 'It returns the wrong value.', comparison });
      }
      const difference = prints === undefined ? undefined : this.#exercise.compare(prints, actual);
      if (prints === undefined || !difference) continue;
      if ('rule' in difference) {
        const comparison = sideBySide({ Expected: prints, Actual: actual });
        return fail({ result: 'failed', why: difference.rule, comparison });
      }
      wording.push({ faults: difference.wording, expected: prints, actual });
    }
    return { wording };
  }

  /** The index of the screen that shows a game's start. */
  get #firstTurn(): number {
    return this.#exercise.interactive ? 1 : 0;
  }

  #turnOf({ input, files }: GameCase, index: number): string {
    const typed = input.slice(this.#firstTurn, index);
    const turn =
      typed.length > 0 ? `Turn ${typed.length}, after ${typed.join(' ')}` : 'At the start';
    // The board shows the first file.
    const others = Object.entries(files).slice(1);
    const notes = others.map(([name, text]) => ` (${name}: ${text.replaceAll('\n', ', ')})`);
    return `${turn}${notes.join('')}:`;
  }

  #explain({ kind, line, message }: Fault): Failure {
    const [result, cause] = CAUSES[kind];
    const why = kind === 'error' && message ? harmless(message.replace(/: $/, '')) : cause;
    // An error outside the student's file means that something is missing, or takes other arguments.
    if (!line) return { result: kind === 'error' ? 'failed' : result, why };
    const text = harmless(this.#sourceLines[line - 1]?.trim() ?? '');
    return {
      result,
      why: `${why}\n${indented(`${this.#exercise.program}, line ${line}: ${text}`)}`,
    };
  }
}

/** Whether the last prompt is another than the one before, as "Press Enter to exit" is. */
function asksSomethingElse(shown: readonly string[]): boolean {
  const [before, last] = shown.slice(-2).map((screen) => screen.trim().split('\n').at(-1));
  return last !== undefined && last !== before;
}

function withoutPrompt([heading, screen]: [string, string]): [string, string] {
  return [heading, screen.replace(/(?<=\n)[^\n]*: $/, '')];
}

/** Shows the strings of several lines in some Python as the boards that they are. */
function unfolded(python: string): string {
  return python.replace(/'([^']*)'/g, (whole, text: string) =>
    text.includes('\\n') ? `'''\\\n${text.replaceAll('\\n', '\n')}'''` : whole,
  );
}
