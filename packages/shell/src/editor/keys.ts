import type { Direction } from '@tileturn/core';

/** What the editing controller takes. */
export type EditCommand =
  | Direction
  | 'paint'
  | 'erase'
  | 'undo'
  | 'redo'
  | 'solution'
  | 'record'
  | 'earlier'
  | 'later'
  | 'done';

/** The rest are the front end's to carry out. */
export type EditorCommand = EditCommand | 'test' | 'share' | 'help';

/** By the names of `KeyboardEvent.key`. The first key of each is the one to show. */
export const EDITOR_KEYS: Readonly<Record<EditorCommand, readonly string[]>> = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  paint: [' ', 'Enter'],
  erase: ['Delete', 'Backspace'],
  undo: ['u', 'z'],
  redo: ['y'],
  solution: ['v'],
  record: ['r'],
  earlier: [',', '['],
  later: ['.', ']'],
  done: ['Escape'],
  test: ['t'],
  share: ['x'],
  help: ['?'],
};

/** Caps Lock makes no difference. */
export function editorCommandFor(key: string): EditorCommand | undefined {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return (Object.keys(EDITOR_KEYS) as EditorCommand[]).find((command) =>
    EDITOR_KEYS[command].includes(plain),
  );
}
