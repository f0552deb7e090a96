import { onTestFinished, vi } from 'vitest';
import { gameById } from '../src/index.ts';
import { Drafts, Editing } from '../src/editor/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { Store } from '../src/store/index.ts';
import { memoryStorage } from './memory-storage.ts';

export const draftsIn = (storage) => new Drafts(new Store(storage));

/** Opens the draft with these files, or else a new one, as a page that has just loaded does. */
export async function edit(game, files, run = runJob, storage = memoryStorage()) {
  const editor = await gameById(game).editor();
  const drafts = draftsIn(storage);
  const draft = drafts.start({ game, title: 'Mine', files: files ?? editor.blank });
  const editing = new Editing(editor, draft, drafts, run);
  onTestFinished(() => editing.close());
  return editing;
}

export const neverAnswers = () => new Promise(() => {});
export const filesOf = (editing) => editing.view.draft.files;
export const choose = (editing, id) =>
  editing.choose(editing.editor.brushes.find((each) => each.id === id));
/** A command that starts with `+` is given with Shift. */
export const press = (editing, commands) =>
  commands.split(' ').forEach((each) => editing.handle(each.replace('+', ''), each[0] === '+'));
export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export function stroke(editing, from, ...through) {
  editing.press(from);
  for (const cell of through) editing.moveTo(cell);
  editing.release();
}
