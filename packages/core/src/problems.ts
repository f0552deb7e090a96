import { LIMITS } from './limits.ts';
import { grouped, printable } from './words.ts';

/** One fault in a level's text. Lines and columns count from 1. */
export interface Problem {
  /** Which of the level's files: `level`, `map` or `guards`. */
  readonly part: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** How often the file has this very problem, if more than once. The place is that of the first. */
  readonly count?: number;
}

export const MORE_PROBLEMS = `More problems follow; these are the first ${LIMITS.problems}.`;

/** A problem's message, with how often it occurs. */
export function causeOf({ message, count }: Problem): string {
  return count ? `${message} (${grouped(count)} times in this file)` : message;
}

/** Something that a user gave us is wrong. The message is written for them and needs no trace. */
export class InputError extends Error {
  override name = 'InputError';
}

type FileNames = Readonly<Record<string, string>>;

export class LevelError extends InputError {
  override name = 'LevelError';
  readonly problems: readonly Problem[];
  /** Whether the files have more problems than are listed. */
  readonly more: boolean;

  /** `fileNames` gives each part the name that the user knows it by. */
  constructor(problems: readonly Problem[], fileNames: FileNames = {}, more = false) {
    const lines = problems.map((problem) => {
      const { part, line, column } = problem;
      return `${printable(fileNames[part] ?? part)}:${line}:${column}: ${causeOf(problem)}`;
    });
    super((more ? [...lines, MORE_PROBLEMS] : lines).join('\n'));
    this.problems = problems;
    this.more = more;
  }
}

/** Runs `read`, and has any level problems name the files that they are in. */
export function namingFiles<T>(fileNames: FileNames, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError(error.problems, fileNames, error.more);
  }
}

/** Collects the problems of one file into a list that all of a level's files share. */
export class Report {
  readonly part: string;
  readonly #problems: Problem[];
  readonly #byMessage = new Map<string, { count?: number }>();

  constructor(part: string, problems: Problem[] = []) {
    this.part = part;
    this.#problems = problems;
  }

  /** Takes positions from 0, as readers count them. Reading ends once the list cannot take more. */
  add(row: number, column: number, message: string): void {
    const earlier = this.#byMessage.get(message);
    if (earlier) return void (earlier.count = (earlier.count ?? 1) + 1);
    if (this.#problems.length === LIMITS.problems) throw new LevelError(this.#problems, {}, true);
    const problem: Problem = { part: this.part, line: row + 1, column: column + 1, message };
    this.#problems.push(problem);
    this.#byMessage.set(message, problem);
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
