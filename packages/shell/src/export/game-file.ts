// An exported game is a page in two parts. The template, which the site's build makes, holds the
// code. The data is JSON in one element of the page's head, and is all that a reader looks at.

import { FILE_TOO_LARGE, InputError, LIMITS, plural, printable } from '@tileturn/core';
import * as v from 'valibot';
import { makePack } from '../packs/make-pack.ts';
import { packFileName, readPack, writePack } from '../packs/pack-file.ts';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { fingerprint, type Puzzle } from '../puzzle.ts';
import { count, readStored, writeStored } from '../stored.ts';
import { escapeHtml } from './html.ts';
import { DATA_ID, exportDataIn } from './recognise.ts';

export interface ExportedGame {
  /** Its levels come with their pars, where those are known. */
  readonly pack: Pack;
  /** Whether it gives hints and solutions. */
  readonly solutions: boolean;
}

const GAME = { format: 'tileturn-game', version: 1, noun: 'game' };
const TEMPLATE_SLOT = '<!--game-->';

const fields = v.object({
  solutions: v.boolean(),
  pack: v.looseObject({}),
  /** By level key, so that a level that is edited by hand loses its par. */
  pars: v.record(v.string(), v.object({ shortest: count, perfect: count, coins: count })),
});

/** One level is exported as a pack of one. */
export function packOfLevel(level: Puzzle): Pack {
  return makePack({ title: level.title, author: '', levels: [level] });
}

/**
 * Names the database of a game's progress. The levels play no part in it, so a new edition keeps the
 * wins on those that have not changed.
 */
export function storageNameOf({ pack: { title, author }, solutions }: ExportedGame): string {
  return `tileturn-game-${fingerprint(JSON.stringify([title, author, solutions]))}`;
}

export function exportFileName(pack: Pack): string {
  return packFileName(pack).replace(/\..*/, '.html');
}

/** Throws an `InputError` if the file would be too large to open again. */
export function writeExport(template: string, { pack, solutions }: ExportedGame): string {
  if (!template.includes(TEMPLATE_SLOT)) throw new Error("This is not the game's template.");
  const pars = Object.fromEntries(
    pack.levels
      .filter(isPlayable)
      .map(({ key, par }) => [
        key,
        par && { shortest: par.shortest, perfect: par.perfect, coins: par.coins },
      ]),
  );
  const data = writeStored(GAME, { solutions, pack: JSON.parse(writePack(pack)), pars });
  const title = escapeHtml(pack.title);
  const byline = pack.author && ` by ${escapeHtml(pack.author)}`;
  const description = `A puzzle game${byline}, with ${plural(pack.levels.length, 'level')}.`;
  const head = [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}" />`,
    `<meta property="og:title" content="${title}" />`,
    `<meta property="og:description" content="${description}" />`,
    `<script type="application/json" id="${DATA_ID}">${data.replaceAll('<', '\\u003c')}</script>`,
  ];
  const page = template.replace(TEMPLATE_SLOT, () => head.join('\n    '));
  if (new Blob([page]).size > LIMITS.fileBytes)
    throw new InputError(`This game would be ${FILE_TOO_LARGE}.`);
  return page;
}

/** The pack in an exported game. It has no pars: anyone could have written those. */
export function readExport(page: string, fileName: string): Pack {
  try {
    return readPack(JSON.stringify(readFields(exportDataIn(page) ?? '').pack));
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`${printable(fileName)}: ${cause.message}`, { cause });
  }
}

/** How a game reads its own data element. */
export function readExportData(text: string): ExportedGame {
  const { solutions, pars, pack: file } = readFields(text);
  const pack = readPack(JSON.stringify(file));
  const levels = pack.levels.map((level) =>
    isPlayable(level) ? { ...level, par: pars[level.key] } : level,
  );
  return { pack: { ...pack, levels }, solutions };
}

function readFields(text: string): v.InferOutput<typeof fields> {
  const data = readStored(GAME, text);
  if (v.is(fields, data)) return data;
  throw new InputError('This game is damaged.');
}
