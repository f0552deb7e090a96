import type { Game, Input } from '@tileturn/core';

/** What the play controller takes. */
export type PlayCommand = Input | 'undo' | 'redo' | 'restart' | 'hint' | 'solution' | 'routes';

/** The rest are each front end's to carry out, if `Play.handle` has no use for them. */
export type Command = PlayCommand | 'confirm' | 'share' | 'help' | 'back';

/** By the names of `KeyboardEvent.key`. The first key of each is the one to show. */
export const KEYS: Readonly<Record<Command, readonly string[]>> = {
  up: ['ArrowUp', 'w', 'k'],
  down: ['ArrowDown', 's', 'j'],
  left: ['ArrowLeft', 'a', 'h'],
  right: ['ArrowRight', 'd', 'l'],
  act: [' '],
  checkpoint: ['c'],
  undo: ['u', 'z', 'Backspace'],
  redo: ['y'],
  restart: ['r'],
  hint: ['i'],
  solution: ['v'],
  routes: ['p'],
  confirm: ['Enter', 'n'],
  share: ['x'],
  help: ['?'],
  back: ['q', 'Escape'],
};

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ' ': 'Space',
  Escape: 'Esc',
};

/** Caps Lock makes no difference. */
export function commandFor(key: string): Command | undefined {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return (Object.keys(KEYS) as Command[]).find((command) => KEYS[command].includes(plain));
}

/** The input that makes a move from here. */
export function inputFor(game: Game, state: unknown, move: string | undefined): Input | undefined {
  return (Object.keys(game.inputs) as Input[]).find((input) => {
    const answer = game.moveFor(state, input);
    return 'move' in answer && answer.move === move;
  });
}

export function keyName(key: string): string {
  return KEY_NAMES[key] ?? key;
}

export interface Control {
  readonly command: Command;
  readonly label: string;
}

/** What a footer or a help page lists for a game. */
export function controlsOf(game: Game, hasRoutes: boolean): Control[] {
  const labels = {
    ...game.inputs,
    undo: 'undo',
    redo: 'redo',
    restart: 'restart',
    hint: 'hint',
    solution: 'solution',
    ...(hasRoutes && { routes: 'patrols' }),
    share: 'share',
    help: 'help',
    back: 'back',
  };
  return Object.entries(labels).map(([command, label]) => ({ command: command as Command, label }));
}
