import { grouped, InputError, quoted, readMoves } from '@tileturn/core';
import * as v from 'valibot';
import { gameById } from '../catalogue.ts';
import { makePack, sourcesOf } from '../packs/make-pack.ts';
import type { Pack } from '../packs/pack.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import { DAMAGED, readFragment, writeFragment } from './fragment.ts';
import { contentsOfHandIn, describeHandIn, handInFrom, type HandIn } from './hand-in.ts';

/** Where `npm run web` serves the site. */
const LOCAL_SITE = 'http://localhost:4173/';

/** The longest message in Discord, and the longest line in the Windows command prompt. */
const CHAT_LIMIT = 2000;
const COMMAND_LIMIT = 8191;

const text = v.string();
/** `[game, title, moves, ...files]` */
const levelContents = v.tupleWithRest([text, text, text], text);
/** `[title, author, ...levels]`, each `[game, title, lesson, problem, ...files]` */
const packContents = v.tupleWithRest([text, text], v.tupleWithRest([text, text, text, text], text));

export interface Shared {
  readonly puzzle: Puzzle;
  /** Empty if the link brings none. */
  readonly moves: string;
}

type Playable = Shared | { readonly pack: Pack };

/** `site` is the address of the site's home page. */
export async function makeLink({ puzzle, moves }: Shared, site = LOCAL_SITE): Promise<string> {
  const page = openPageOf(site);
  return page + (await writeFragment('', [puzzle.game, puzzle.title, moves, ...puzzle.files]));
}

export async function makePackLink(pack: Pack, site = LOCAL_SITE): Promise<string> {
  const page = openPageOf(site);
  const levels = sourcesOf(pack).map(({ game, title, lesson = '', problem = '', files }) => [
    game,
    title,
    lesson,
    problem,
    ...files,
  ]);
  return page + (await writeFragment('p', [pack.title, pack.author, ...levels]));
}

/** With no site, as in an exported game, it is the fragment alone. */
export async function makeHandInLink(handIn: HandIn, site?: string): Promise<string> {
  return (site ? openPageOf(site) : '') + (await writeFragment('r', contentsOfHandIn(handIn)));
}

/** Where a link is too long to go, if anywhere. The caller offers the file. */
export function lengthWarning({ length }: string): string | undefined {
  if (length <= CHAT_LIMIT) return undefined;
  const where = length > COMMAND_LIMIT ? 'chat apps or a command line' : 'some chat apps';
  return `At ${grouped(length)} characters, this link is too long for ${where}.`;
}

/** Takes a whole link or its fragment. Throws an `InputError` unless it holds what it was made with. */
export async function openAnyLink(link: string): Promise<Playable | { readonly handIn: HandIn }> {
  const { kind, contents } = await readFragment(link);
  if (kind === 'r') return { handIn: handInFrom(contents) };
  if (kind === 'p') {
    if (!v.is(packContents, contents)) throw new InputError(DAMAGED);
    const [title, author, ...rest] = contents;
    const levels = rest.map(([game, title, lesson, problem, ...files]) => ({
      game,
      title,
      lesson,
      problem,
      files,
    }));
    return { pack: makePack({ title, author, levels }) };
  }
  if (!v.is(levelContents, contents)) throw new InputError(DAMAGED);
  const [id, title, moves, ...files] = contents;
  const game = gameById(id);
  if (files.length !== game.parts.length) throw new InputError(DAMAGED);
  return {
    puzzle: makePuzzle(game, files, title || 'Shared level'),
    moves: readMoves(game, moves),
  };
}

/** Like `openAnyLink`, where only a level or a pack will do. */
export async function openLink(link: string): Promise<Playable> {
  const opened = await openAnyLink(link);
  if (!('handIn' in opened)) return opened;
  const what = `This link holds moves and no levels. ${describeHandIn(opened.handIn)}.`;
  throw new InputError(`${what} Mark it with: tileturn mark PACK "LINK"`);
}

/** Like `openLink`, where only a level will do. */
export async function readLink(link: string): Promise<Shared> {
  const opened = await openLink(link);
  if ('pack' in opened) throw new InputError('This link holds a pack, not one level.');
  return opened;
}

function openPageOf(site: string): string {
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(
      `The site must be an address that starts with http:// or https://, not ${quoted(site)}.`,
    );
  }
  return `${url.origin}${url.pathname.replace(/(\/index\.html|\/)?$/, '/')}open/`;
}
