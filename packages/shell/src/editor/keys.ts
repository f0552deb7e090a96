import type { Direction } from '@tileturn/core';
import { keyOf, type KeyPress } from '../play/layouts.ts';
import type { Tool } from './strokes.ts';

/** What the editing controller takes. `mirror` swaps left and right, and `flip` top and bottom. */
export type EditCommand =
  | Direction
  | Tool
  | 'paint'
  | 'erase'
  | 'undo'
  | 'redo'
  | 'all'
  | 'copy'
  | 'cut'
  | 'paste'
  | 'mirror'
  | 'flip'
  | 'analysis'
  | 'record'
  | 'earlier'
  | 'later'
  | 'done';

/** The rest are the front end's to carry out. */
export type EditorCommand = EditCommand | 'test' | 'share' | 'help';

/** As `keyOf` names keys, and after `Ctrl-` if Ctrl or Command is held. The first is the one to show. */
export const EDITOR_KEYS: Readonly<Record<EditorCommand, readonly string[]>> = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  pencil: ['p'],
  line: ['l'],
  rectangle: ['o'],
  block: ['b'],
  fill: ['f'],
  select: ['s'],
  paint: [' ', 'Enter'],
  erase: ['Delete', 'Backspace'],
  undo: ['u', 'z'],
  redo: ['y'],
  all: ['Ctrl-a'],
  copy: ['Ctrl-c'],
  cut: ['Ctrl-x'],
  paste: ['Ctrl-v'],
  mirror: ['m'],
  flip: ['n'],
  analysis: ['v'],
  record: ['r'],
  earlier: [',', '['],
  later: ['.', ']'],
  done: ['Escape'],
  test: ['t'],
  share: ['x'],
  help: ['?'],
};

/** The command that a key stands for on any layout, or the index of the brush that it picks. */
export function editorKeyMeaning(press: KeyPress): EditorCommand | number | undefined {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = press;
  const isChord = (ctrlKey || metaKey) && !altKey && !shiftKey;
  const name = keyOf(press) ?? (isChord ? `Ctrl-${keyOf({ key, code })}` : '');
  if (/^[1-9]$/.test(name)) return Number(name) - 1;
  return (Object.keys(EDITOR_KEYS) as EditorCommand[]).find((command) =>
    EDITOR_KEYS[command].includes(name),
  );
}
