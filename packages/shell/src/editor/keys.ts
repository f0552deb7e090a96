import type { Cast, Direction, Editor } from '@tileturn/core';
import { keyName } from '../play/keys.ts';
import { keyOf, type KeyPress } from '../play/layouts.ts';
import type { Tool } from './strokes.ts';

/**
 * What the editing controller takes. `mirror` swaps left and right, and `flip` top and bottom.
 * `next` selects an actor; `farther` and `nearer` change its range, `promote` and `demote` its order.
 */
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
  | 'drag'
  | 'next'
  | 'farther'
  | 'nearer'
  | 'promote'
  | 'demote'
  | 'record'
  | 'earlier'
  | 'later'
  | 'done';

/** The rest are the front end's to carry out. */
export type EditorCommand = EditCommand | 'test' | 'share' | 'help';

/** As `keyOf` names keys, and after `Ctrl-` if Ctrl or Command is held. The first is the one to show. */
const EDITOR_KEYS: Readonly<Record<EditorCommand, readonly string[]>> = {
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
  drag: ['d'],
  next: ['g'],
  farther: ['+', '='],
  nearer: ['-'],
  promote: ['<'],
  demote: ['>'],
  record: ['r'],
  earlier: [',', '['],
  later: ['.', ']'],
  done: ['Escape'],
  test: ['t'],
  share: ['x'],
  help: ['?'],
};

/** The keys that keep their meaning while a patrol is recorded, unless they spell a step. */
const WHILE_RECORDING: readonly EditorCommand[] = [
  'up',
  'down',
  'left',
  'right',
  'paint',
  'erase',
  'undo',
  'redo',
  'done',
  'test',
  'help',
];

/** A command, the index of a brush, or a key that is the editor's but does nothing just now. */
export type KeyMeaning = EditorCommand | number | 'nothing';

/** What a key stands for on any layout. `steps` are the letters of a patrol that is being recorded. */
export function editorKeyMeaning(press: KeyPress, steps?: Cast['steps']): KeyMeaning | undefined {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = press;
  const isChord = (ctrlKey || metaKey) && !altKey && !shiftKey;
  const name = keyOf(press) ?? (isChord ? `Ctrl-${keyOf({ key, code })}` : '');
  const meaning = /^[1-9]$/.test(name)
    ? Number(name) - 1
    : (Object.keys(EDITOR_KEYS) as EditorCommand[]).find((each) =>
        EDITOR_KEYS[each].includes(name),
      );
  if (!steps) return meaning;

  const step = (Object.keys(steps) as Direction[]).find((way) => steps[way].toLowerCase() === name);
  // People type spaces between steps, as the guards file has them.
  const stays = name !== ' ' && WHILE_RECORDING.includes(meaning as EditorCommand);
  return step ?? (stays || meaning === undefined ? meaning : 'nothing');
}

/** A command's first key, as help shows it. */
export function editorKeyName(command: EditorCommand): string {
  return keyName(EDITOR_KEYS[command][0]!).replace(/-.$/, (key) => key.toUpperCase());
}

/** The keys that both editors list in their help: what they do, and their names. */
export function editorKeyHelp({ brushes }: Editor, cast: Cast | undefined): [string, string[]][] {
  const keys = (...commands: EditorCommand[]): string[] => commands.map(editorKeyName);
  return Object.entries({
    'Move the cursor': keys('left', 'up', 'down', 'right'),
    'Drag as it moves': ['Shift'],
    'Start, end a drag': keys('drag'),
    'Paint, erase': keys('paint', 'erase'),
    'Pick a brush': [`1-${brushes.length}`],
    'Pencil, line, fill': keys('pencil', 'line', 'fill'),
    'Rectangle, block': keys('rectangle', 'block'),
    'Select, select all': keys('select', 'all'),
    'Copy, cut, paste': keys('copy', 'cut', 'paste'),
    'Mirror, flip': keys('mirror', 'flip'),
    'Undo, redo': keys('undo', 'redo'),
    ...(cast && {
      [`Pick the next ${cast.piece.name}`]: keys('next'),
      'Record its patrol, finish': keys('record', 'done'),
      'More, less range': keys('farther', 'nearer'),
      'Move it up, down the order': keys('promote', 'demote'),
      'Earlier, later turn': keys('earlier', 'later'),
    }),
    'Show the analysis': keys('analysis'),
    'Test, come back': keys('test', 'done'),
    Share: keys('share'),
  });
}
