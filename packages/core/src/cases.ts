// What a student's program is tested with. Each game began as a Python exercise.

export interface Exercise {
  /** The one file that a student hands in. */
  readonly program: string;
  /** The modules that it may import from the course, of which we bring our own. */
  readonly support: readonly string[];
  /** Whether the program asks for its own input. If not, a driver feeds it moves. */
  readonly interactive: boolean;
  readonly games: readonly GameCase[];
  readonly functions: readonly FunctionCase[];
  /** A short game, for a program that starts one as soon as it is imported. */
  readonly sample: GameCase;
  /** How the text that a program shows differs from the right text, if it does. */
  compare(expected: string, actual: string): Difference | undefined;
}

/** Each text is a sentence for the student. */
export type Difference = { readonly rule: string } | { readonly wording: readonly string[] };

export interface Case {
  readonly name: string;
  readonly group: 'functions' | 'game' | 'bonus';
  readonly rule: string;
}

/** A small game that shows one rule. */
export interface GameCase extends Case {
  /** Texts by the names that the program opens, in the order of `load`. */
  readonly files: Readonly<Record<string, string>>;
  readonly moves: string;
  /** The lines that are typed. Any before the first turn name the files. */
  readonly input: readonly string[];
  /** What is shown before the first line, and after each. */
  readonly screens: readonly string[];
}

/** Calls of what the exercise requires, written in Python. */
export interface FunctionCase extends Case {
  /** Statements that run before the calls. */
  readonly setup: string;
  readonly calls: readonly Call[];
}

export interface Call {
  readonly expression: string;
  /** As `repr` writes it. */
  readonly returns: string;
  /** Left out where the program may print what it likes. */
  readonly prints?: string;
}

/** The case that fails for every difference in wording or spacing, so that no other has to. */
export const WORDING = 'wording';

/** Spaces at the ends of lines never count. */
export function linesOf(screen: string): string[] {
  return screen.split('\n').map((line) => line.trimEnd());
}
