import { InputError } from '@tileturn/core';
import { gameById, GAMES, type Draft } from '@tileturn/shell';
import { titleFromPaths } from '../input/level-files.ts';
import { openLevel } from '../input/level.ts';
import { canSaveTo, filesAt, ownFilesOf, readDraft } from '../input/own-files.ts';
import { hasTerminal, remark } from '../system/output.ts';
import { openProgress } from '../system/progress.ts';
import { checkAbsent } from '../system/save-files.ts';
import type { Editable } from '../ui/editor/editor-screen.tsx';
import { describePaths, draftsOf, unsavedIn } from '../ui/editor/source.ts';
import { openApp } from '../ui/start.ts';
import type { Appearance } from '../ui/theme.ts';

interface Options extends Appearance {
  readonly out?: string;
}

export async function edit(words: string[], options: Options): Promise<void> {
  const level = await levelToEdit(words, options.out);
  if (!hasTerminal()) {
    throw new InputError(
      'The editor draws on a whole terminal. Without one, change the files as text, and try them with "tileturn analyse".',
    );
  }
  const store = openProgress();
  await openApp({ kind: 'edit', level }, options, store);
  if (!unsavedIn(draftsOf(store), level.paths)) return;
  remark(
    `Your unsaved changes to ${describePaths(level.paths)} are kept. To carry on, edit it again, or choose "Make a level" in the menu.`,
  );
}

async function levelToEdit(words: string[], out?: string): Promise<Required<Editable>> {
  const blank = GAMES.find(({ id }) => id === words.join(' '));
  const own = blank ? undefined : ownFilesOf(words);
  const draft: Draft = blank
    ? { game: blank.id, title: '', files: (await blank.editor()).blank }
    : own
      ? readDraft(own)
      : (await openLevel(words)).puzzle();

  if (out !== undefined) {
    const place = filesAt(gameById(draft.game), out);
    for (const path of place.paths) checkAbsent(path);
    return { ...draft, title: titleFromPaths(place), paths: place.paths };
  }
  if (own && canSaveTo(own)) return { ...draft, paths: own.paths };
  const cause = blank ? 'A new level has no file yet' : 'That level is in no file of its own';
  throw new InputError(`${cause}. Say where to save it, such as: --out mine.txt`);
}
