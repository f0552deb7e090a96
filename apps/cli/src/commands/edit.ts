import { InputError } from '@tileturn/core';
import { gameById, GAMES, type Draft } from '@tileturn/shell';
import { titleFromPaths } from '../input/level-files.ts';
import { openLevel } from '../input/level.ts';
import { canSaveTo, filesAt, ownFilesOf, readDraft } from '../input/own-files.ts';
import { targetOf, type Target } from '../input/target.ts';
import { hasTerminal } from '../system/output.ts';
import { checkAbsent } from '../system/save-files.ts';
import type { Editable } from '../ui/editor/editor-screen.tsx';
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
  await openApp({ kind: 'edit', level }, options);
}

async function levelToEdit(words: string[], out?: string): Promise<Required<Editable>> {
  const blank = GAMES.find(({ id }) => id === words.join(' '));
  const own = blank ? undefined : ownFilesOf(targetToEdit(words));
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

function targetToEdit(words: string[]): Target {
  try {
    return targetOf(words);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    const advice = 'To start a level, name its game: tileturn edit mario --out mine.txt';
    throw new InputError(`${cause.message}\n${advice}`, { cause });
  }
}
