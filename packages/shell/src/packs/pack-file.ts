// A pack as one readable file: JSON in which each of a level's files is a list of its lines.

import { FILE_TOO_LARGE, InputError, LIMITS, printable, splitLines } from '@tileturn/core';
import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';
import { checkStored, writeStored } from '../stored.ts';
import { checkLevelCount, makePack, sourceOrProblem, sourcesOf } from './make-pack.ts';
import type { LevelSource, Pack } from './pack.ts';
import { levelFields, packFields, parseFields, parseTypedJson } from './typed-json.ts';

const PACK = { format: 'tileturn-pack', version: 1, noun: 'pack' };

export function packFileName({ title }: Pack): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['pack'];
  return `${words.join('-').slice(0, 60)}.tileturn.json`;
}

/** Throws an `InputError` if the file would be too large to open. */
export function writePack(pack: Pack): string {
  const levels = sourcesOf(pack).map(({ game, title, lesson, files, problem }) => {
    const parts = partsOf(game);
    const texts = files.map((text, index) => [parts[index] ?? 'text', splitLines(text)]);
    const unread = files.length === 0 ? problem : undefined;
    return { game, title, lesson, ...Object.fromEntries(texts), problem: unread };
  });
  const text = `${writeStored(PACK, { title: pack.title, author: pack.author, levels }, 2)}\n`;
  if (new Blob([text]).size > LIMITS.fileBytes)
    throw new InputError(`This pack is ${FILE_TOO_LARGE}.`);
  return text;
}

export function readPack(text: string, fileName = 'pack'): Pack {
  if (new Blob([text]).size > LIMITS.fileBytes)
    throw new InputError(`${printable(fileName)}: ${FILE_TOO_LARGE}`);
  const data = checkStored(PACK, parseTypedJson(text, fileName));
  const { levels, ...pack } = parseFields(packFields, data, fileName);
  checkLevelCount(levels.length);
  return makePack({ ...pack, levels: levels.map((level) => sourceOrProblem(level, readLevel)) });
}

const entry = v.looseObject({ ...levelFields, problem: v.optional(v.string()) });
const lines = v.union([
  v.string(),
  v.pipe(
    v.array(v.string()),
    v.transform((rows) => `${rows.join('\n')}\n`),
  ),
]);

function readLevel(data: unknown): LevelSource {
  const fields = parseFields(entry, data, 'The level');
  const { title, lesson, problem } = fields;
  const named = GAMES.find(({ parts }) => parts[0]! in fields);
  const game = fields.game.trim().toLowerCase() || (named?.id ?? '');
  if (problem) return { game, title, lesson, files: [], problem };
  const parts = partsOf(game);
  const schema = v.object(Object.fromEntries(parts.map((part) => [part, lines])));
  const texts = parseFields(schema, fields, 'The level');
  return { game, title, lesson, files: parts.map((part) => texts[part]!) };
}

function partsOf(game: string): readonly string[] {
  return GAMES.find(({ id }) => id === game)?.parts ?? [];
}
