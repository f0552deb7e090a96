import type { Game, Input } from '@tileturn/core';

/** What the play controller takes. `later` and `earlier` look ahead; `theirs` shows a link's moves. */
export type PlayCommand =
  | Input
  | 'undo'
  | 'redo'
  | 'restart'
  | 'hint'
  | 'solution'
  | 'routes'
  | 'explore'
  | 'later'
  | 'earlier'
  | 'theirs';

/** The rest are each front end's to carry out, if `Play.handle` has no use for them. */
export type Command =
  | PlayCommand
  | 'confirm'
  | 'back'
  | 'best'
  | 'share'
  | 'help'
  | 'zoom'
  | 'mute';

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
  explore: ['o'],
  later: ['.', ']'],
  earlier: [',', '['],
  theirs: ['t'],
  best: ['b'],
  zoom: ['f'],
  mute: ['m'],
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

const REPEATING: readonly Command[] = [
  'up',
  'down',
  'left',
  'right',
  'undo',
  'redo',
  'later',
  'earlier',
];

/** Whether holding a key gives its command again and again. For the rest, one press is one action. */
export function repeats(command: Command): boolean {
  return REPEATING.includes(command);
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
    ...(hasRoutes && { routes: 'patrols', later: 'look ahead', earlier: 'look back' }),
    share: 'share',
    help: 'help',
    back: 'back',
  };
  return Object.entries(labels).map(([command, label]) => ({ command: command as Command, label }));
}
