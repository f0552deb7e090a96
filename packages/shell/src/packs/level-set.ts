// A level set has a level on each line, as JSON. It may be far larger than a pack, so it is read a
// line at a time.

import { grouped, InputError, printable } from '@tileturn/core';
import * as v from 'valibot';
import { makePack } from './make-pack.ts';
import { PACK_LIMITS, type LevelSource, type Pack } from './pack.ts';
import { parseFields, parseJsonLine } from './typed-json.ts';

/** A level of a set or a pack, not yet loaded. */
export interface ListedLevel extends LevelSource {
  /** Empty if it has none. */
  readonly id: string;
  /** What its line says. Neither has been checked. */
  readonly par?: number | null;
  readonly difficulty?: number | null;
}

const VERSION = 1;

const fields = v.object({
  id: v.nullish(v.union([v.string(), v.number()]), ''),
  game: v.string(),
  files: v.array(v.string()),
  par: v.nullish(v.number()),
  difficulty: v.nullish(v.number()),
});

/** One level for each line that is not blank. A line that cannot be read gives one with a problem. */
export function* levelsInSet(lines: Iterable<string>, fileName: string): Generator<ListedLevel> {
  let count = 0;
  for (const line of lines) {
    count++;
    if (line.trim() !== '') yield levelOfLine(line, `${fileName}:${count}`);
  }
}

function levelOfLine(line: string, place: string): ListedLevel {
  try {
    const data = parseJsonLine(line, place);
    if (Number(data.version) > VERSION) {
      throw new InputError(`${printable(place)}: a newer Tileturn made this. Update to open it.`);
    }
    const { id, game, files, par, difficulty } = parseFields(fields, data, place);
    return { id: `${id}`, title: `${id}`, game, files, par, difficulty };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { id: '', title: '', game: '', files: [], problem: error.message };
  }
}

/** `isCut` says that the text is only the start of a file that is over the limit. */
export function packFromSet(text: string, fileName: string, isCut = false): Pack {
  const levels = isCut ? [] : [...levelsInSet(text.split('\n'), fileName)];
  if (isCut || levels.length > PACK_LIMITS.levels) {
    const limit = `${grouped(PACK_LIMITS.levels)} levels and 4 MiB a pack`;
    throw new InputError(
      `${printable(fileName)}: this level set is over the limit of ${limit}. Save some of its lines as a smaller set.`,
    );
  }
  return makePack({ title: fileName.replace(/^.*[\\/]|\.\w+$/g, ''), author: '', levels });
}
