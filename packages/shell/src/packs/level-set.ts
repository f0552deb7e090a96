// A level set has a level on each line, as JSON. It may be far larger than a pack, so it is read a
// line at a time.

import { grouped, InputError, printable } from '@tileturn/core';
import * as v from 'valibot';
import { jsonLines, type JsonLine } from './json-lines.ts';
import { makePack, sourceOrProblem } from './make-pack.ts';
import { PACK_LIMITS, type LevelSource, type Pack } from './pack.ts';
import { parseFields } from './typed-json.ts';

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

/** A line that cannot be read gives a level with a problem, so that the others keep their numbers. */
export function* levelsInSet(lines: Iterable<string>, fileName: string): Generator<ListedLevel> {
  for (const line of jsonLines(lines, fileName))
    yield { id: '', ...sourceOrProblem(line, levelOfLine) };
}

function levelOfLine(line: JsonLine): ListedLevel {
  if (line.problem !== undefined) throw new InputError(line.problem);
  if (Number(line.fields.version) > VERSION)
    throw new InputError(`${line.place}: a newer Tileturn made this. Update to open it.`);
  const { id, game, files, par, difficulty } = parseFields(fields, line.fields, line.place);
  return { id: `${id}`, title: `${id}`, game, files, par, difficulty };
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
