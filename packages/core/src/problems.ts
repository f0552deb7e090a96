import { LIMITS } from './limits.ts';
import { printable } from './words.ts';

/** One fault in a level's text. Lines and columns count from 1. */
export interface Problem {
  /** Which of the level's files: `level`, `map` or `guards`. */
  readonly part: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** Something that a user gave us is wrong. The message is written for them and needs no trace. */
export class InputError extends Error {
  override name = 'InputError';
}

export class LevelError extends InputError {
  override name = 'LevelError';
  readonly problems: readonly Problem[];

  /** `fileNames` gives each part the name that the user knows it by. */
  constructor(problems: readonly Problem[], fileNames: Readonly<Record<string, string>> = {}) {
    const describe = ({ part, line, column, message }: Problem): string =>
      `${printable(fileNames[part] ?? part)}:${line}:${column}: ${message}`;
    super(problems.map(describe).join('\n'));
    this.problems = problems;
  }
}

/** Runs `read`, and has any level problems name the files that they are in. */
export function namingFiles<T>(fileNames: Readonly<Record<string, string>>, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof LevelError ? new LevelError(error.problems, fileNames) : error;
  }
}

/** Collects the problems of one file into a list that all of a level's files share. */
export class Report {
  readonly part: string;
  readonly #problems: Problem[];

  constructor(part: string, problems: Problem[] = []) {
    this.part = part;
    this.#problems = problems;
  }

  /** Takes positions from 0, as readers count them. Reading ends with the last problem shown. */
  add(row: number, column: number, message: string): void {
    this.#problems.push({ part: this.part, line: row + 1, column: column + 1, message });
    if (this.#problems.length === LIMITS.problems) this.throwIfAny();
  }

  /** For a problem past which reading makes no sense. */
  stop(row: number, column: number, message: string): never {
    this.add(row, column, message);
    throw new LevelError(this.#problems);
  }

  throwIfAny(): void {
    if (this.#problems.length > 0) throw new LevelError(this.#problems);
  }
}
