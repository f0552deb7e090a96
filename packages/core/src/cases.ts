/** A small game that shows one rule, for testing a program written as the original exercise. */
export interface Case {
  readonly name: string;
  readonly rule: string;
  /** As the original program takes them. */
  readonly files: readonly string[];
  readonly moves: string;
  /** What is typed to the program, and what it should show. A level of one file is `NAME.txt`. */
  readonly input: string;
  readonly output: string;
}
