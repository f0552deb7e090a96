// The original prompt game, apart from any terminal.

import { CLASSIC_MESSAGES } from './messages.ts';
import { render } from './render.ts';
import { status, step, type Event, type State } from './state.ts';

export const HELP_TEXT = `? - Help.
r - Move right.
l - Move left.
a - Attack a monster immediately left or right of the player
n - Reset to the last checkpoint.
q - Quit.`;

export const ASK_FOR_FILE = 'Please enter the name of the level file (e.g. level1.txt): ';
const ASK_FOR_ACTION = "Please enter an action (enter '?' for help): ";

const MESSAGES: Readonly<Partial<Record<Event, string>>> = CLASSIC_MESSAGES;

/** Yields each prompt, and takes its answer, or nothing at the end of input. */
export function* askForActions(
  state: State,
  print: (line: string) => void,
): Generator<string, void, string | undefined> {
  while (status(state) === 'playing') {
    print(`Score: ${state.score}`);
    print(render(state).join('\n'));
    const action = (yield ASK_FOR_ACTION)?.toLowerCase() ?? 'q';
    if (action === 'q') break;
    if (action === '?') print(HELP_TEXT);
    if (!/^[rlan]$/.test(action)) continue;
    state = step(state, action);
    const message = MESSAGES[state.event];
    if (message) print(message);
  }
}
