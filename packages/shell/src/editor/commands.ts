// What each command does with the tools.

import type { Direction } from '@tileturn/core';
import type { EditCommand } from './keys.ts';
import type { LevelDocument } from './level-document.ts';
import type { Tools } from './tools.ts';

/** The others belong to a stroke or to the view, which `Editing` keeps. */
type ToolCommand = Exclude<EditCommand, Direction | 'drag' | 'analysis'>;

const CUT_TO_FIT = 'Only a part of it fits. Undo, make the level larger, and paste again.';

/** A refusal is thrown as an `InputError`. */
export function carryOut(command: ToolCommand, tools: Tools, document: LevelDocument): void {
  const { selection } = tools;
  switch (command) {
    case 'next':
      return tools.selectNext();
    case 'farther':
    case 'nearer': {
      const range = tools.pickActor().range + (command === 'farther' ? 1 : -1);
      return tools.changeActor({ range });
    }
    case 'promote':
    case 'demote':
      tools.pickActor();
      return tools.reorder(command === 'demote' ? 1 : -1);
    case 'undo':
    case 'redo':
      selection.select(undefined);
      return document.travel(command);
    case 'earlier':
    case 'later':
      return tools.scrub(tools.turn + (command === 'later' ? 1 : -1));
    case 'record':
      return tools.recording ? tools.endRecording() : tools.startRecording();
    case 'done':
      if (tools.recording) return tools.endRecording();
      selection.select(undefined);
      return tools.select(undefined);
    case 'paint':
      if (tools.recording) return tools.endRecording();
      tools.press(tools.cursor);
      return tools.release();
    case 'erase':
      if (tools.recording) return tools.record();
      if (selection.area) return selection.erase();
      tools.press(tools.cursor, true);
      return tools.release();
    case 'all':
      tools.use('select');
      return selection.selectAll();
    case 'copy':
      selection.copy();
      tools.notice = 'Copied. Paste it here or in another draft.';
      return;
    case 'cut':
      selection.copy();
      return selection.erase();
    case 'paste':
      // A selection that the cursor has left is no longer where the user is looking.
      if (!selection.paste(selection.holds(tools.cursor) ? selection.area! : tools.cursor))
        tools.notice = CUT_TO_FIT;
      tools.moveTo(selection.area!);
      return tools.use('select');
    case 'mirror':
    case 'flip':
      return selection.mirror(command === 'mirror' ? 'across' : 'down');
    default:
      return tools.use(command);
  }
}
