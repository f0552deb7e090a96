import type { Print } from './functions.ts';

/** Where the prompt game is shown. */
export interface Screen {
  readonly print: Print;
  /** Shows all that is printed so far, and then a line that the player is to finish. */
  prompt(text: string): void;
  /** Finishes that line. `echoed` is whether a terminal has shown it as it was typed. */
  answer(text: string, echoed: boolean): void;
}

/** Left to itself it writes once a turn: `console.log` costs a short game a tenth of its time. */
export function onStandardOutput(log?: Print): Screen {
  let unwritten = '';
  const print = log ?? ((line) => void (unwritten += `${line}\n`));
  return {
    print,
    prompt(text) {
      process.stdout.write(unwritten + text);
      unwritten = '';
    },
    answer: (text, echoed) => echoed || print(text),
  };
}

export function lineByLine(print: Print): Screen {
  let asked = '';
  return { print, prompt: (text) => (asked = text), answer: (text) => print(asked + text) };
}
