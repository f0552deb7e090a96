import { InputError, printable } from '@tileturn/core';
import { typedLines } from '@tileturn/core/classic';
import { ASK_FOR_FILE, askForActions } from '../prompt.ts';
import { load, type State } from '../state.ts';
import { loadFile, type Print } from './functions.ts';
import { lineByLine, onStandardOutput, type Screen } from './screen.ts';

export interface PromptGameOptions {
  /** Skips the question for a file. */
  readonly file?: string;
  /** The text of a level that goes by this name, if it is not to be read from a file. */
  readonly builtIn?: (name: string) => Promise<string | undefined>;
}

/** The original game, on standard input. Rejects if the level file cannot be read. */
export function main(print?: Print): Promise<void> {
  // A caller's sink takes whole lines, so it gets each prompt together with its answer.
  return play({}, print ? lineByLine(print) : onStandardOutput(console.log));
}

/** `main`, with options. */
export function promptGame(options: PromptGameOptions = {}): Promise<void> {
  return play(options, onStandardOutput());
}

async function play({ file, builtIn }: PromptGameOptions, screen: Screen): Promise<void> {
  const { stdin } = process;
  const lines = typedLines(stdin);

  async function ask(prompt: string): Promise<string | undefined> {
    screen.prompt(prompt);
    const line = (await lines.next()).value as string | undefined;
    screen.answer(printable(line?.replaceAll('\t', ' ') ?? ''), stdin.isTTY && line !== undefined);
    return line?.trim();
  }

  async function open(name: string): Promise<State> {
    if (name === '') throw new InputError('No level file was named.');
    const text = await builtIn?.(name);
    return text === undefined ? loadFile(name) : load(text);
  }

  async function askForLevel(): Promise<State | undefined> {
    for (let name; (name = await ask(ASK_FOR_FILE)) !== undefined;) {
      try {
        return await open(name);
      } catch (error) {
        // A person can try again; the next line of a script was not meant as a file name.
        if (!stdin.isTTY || !(error instanceof InputError)) throw error;
        console.error(error.message);
      }
    }
    return undefined;
  }

  try {
    const start = await (file === undefined ? askForLevel() : open(file));
    if (!start) return;
    const prompts = askForActions(start, screen.print);
    for (let asked = prompts.next(); !asked.done;) asked = prompts.next(await ask(asked.value));
  } finally {
    screen.prompt('');
    await lines.return();
  }
}
