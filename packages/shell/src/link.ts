// A link's fragment is `VERSION.DATA.CHECK`. DATA is the JSON list `[game, title, moves, ...files]`,
// deflated and in base64url. CHECK is a hash of the text before it, so any cut or change shows.

import { base64urlnopad } from '@scure/base';
import { FILE_TOO_LARGE, InputError, LIMITS, quoted, readMoves } from '@tileturn/core';
import * as v from 'valibot';
import { gameById } from './catalogue.ts';
import { fingerprint, makePuzzle, type Puzzle } from './puzzle.ts';

/** Where `npm run web` serves the site. */
export const LOCAL_SITE = 'http://localhost:4173/';

const VERSION = 1;
const PAGE = 'open/';
/** Room for the largest files and replay that are allowed. Each meets its own limit afterwards. */
const MOST_BYTES = 2 * LIMITS.fileBytes + LIMITS.replayMoves;

const DAMAGED = 'This link is cut short or altered. Ask for it again, and copy all of it.';
const TOO_LARGE = `This link holds a level ${FILE_TOO_LARGE}.`;

const contents = v.tupleWithRest([v.string(), v.string(), v.string()], v.string());

export interface Shared {
  readonly puzzle: Puzzle;
  /** Empty if the link brings none. */
  readonly moves: string;
}

/** `site` is the address of the site's home page. */
export async function makeLink({ puzzle, moves }: Shared, site = LOCAL_SITE): Promise<string> {
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(
      `The site must be an address that starts with http:// or https://, not ${quoted(site)}.`,
    );
  }
  const json = JSON.stringify([puzzle.game, puzzle.title, moves, ...puzzle.files]);
  const packed = await transform(json, new CompressionStream('deflate'));
  const text = `${VERSION}.${base64urlnopad.encode(packed)}`;
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}${PAGE}#${text}.${checkOf(text)}`;
}

/** Whether a command's argument is meant as a link. */
export function looksLikeLink(text: string): boolean {
  return /^\s*(https?:\/\/|#)/i.test(text);
}

/** Takes a whole link or its fragment. Throws an `InputError` unless it is exactly as it was made. */
export async function readLink(link: string): Promise<Shared> {
  if (link.length > MOST_BYTES) throw new InputError(TOO_LARGE);
  if (!link.includes('#'))
    throw new InputError('This link holds no level: the part from "#" on is missing.');
  // Mail programs wrap long links.
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s+/g, '');
  const [version = '', data = '', check] = fragment.split('.', 3);
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new InputError('This link was made by a newer Tileturn. Update to open it.');
  }
  if (check !== checkOf(`${VERSION}.${data}`) || fragment !== `${VERSION}.${data}.${check}`) {
    throw new InputError(DAMAGED);
  }

  const [id, title, moves, ...files] = await unpack(data);
  const game = gameById(id);
  if (files.length !== game.parts.length) throw new InputError(DAMAGED);
  return {
    puzzle: makePuzzle(game, files, title || 'Shared level'),
    moves: readMoves(game, moves),
  };
}

async function unpack(data: string): Promise<v.InferOutput<typeof contents>> {
  try {
    const packed = base64urlnopad.decode(data) as Uint8Array<ArrayBuffer>;
    const bytes = await transform(packed, new DecompressionStream('deflate'));
    return v.parse(contents, JSON.parse(new TextDecoder().decode(bytes)), { abortEarly: true });
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(DAMAGED, { cause });
  }
}

/** Input goes in by small pieces: each may swell a thousandfold before it can be counted. */
const PIECE = 4096;

async function transform(input: BlobPart, through: GenericTransformStream): Promise<Uint8Array> {
  const bytes = new Uint8Array(await new Blob([input]).arrayBuffer());
  let sent = 0;
  let received = 0;
  const source = new ReadableStream<Uint8Array>({
    pull(stream) {
      if (sent < bytes.length) stream.enqueue(bytes.subarray(sent, (sent += PIECE)));
      else stream.close();
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((received += chunk.length) > MOST_BYTES) throw new InputError(TOO_LARGE);
      stream.enqueue(chunk);
    },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  await source
    .pipeThrough(through)
    .pipeThrough(limit)
    .pipeTo(
      new WritableStream({ write: (chunk) => void chunks.push(chunk as Uint8Array<ArrayBuffer>) }),
    );
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function checkOf(text: string): string {
  return fingerprint(text).slice(0, 10);
}
