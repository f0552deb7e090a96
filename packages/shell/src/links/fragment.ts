// A link's fragment is `KINDVERSION.DATA.CHECK`. DATA is a JSON list, deflated and in base64url.
// CHECK is a hash of the text before it, so any cut or change shows.

import { base64urlnopad } from '@scure/base';
import { FILE_TOO_LARGE, InputError, LIMITS } from '@tileturn/core';
import { fingerprint } from '../puzzle.ts';
import { findLinks, isWholeLink } from './find.ts';

/** Nothing for a level, `p` for a pack, `r` for results that are handed in. */
export type Kind = '' | 'p' | 'r';

const VERSION = 1;
/** Room for the largest files and replay that are allowed. Each meets its own limit afterwards. */
const MOST_BYTES = 2 * LIMITS.fileBytes + LIMITS.replayMoves;

export const DAMAGED = 'This link is cut short or altered. Ask for it again, and copy all of it.';
const TOO_LARGE = `What this link holds is ${FILE_TOO_LARGE}.`;

export async function writeFragment(kind: Kind, contents: readonly unknown[]): Promise<string> {
  const packed = await transform(JSON.stringify(contents), new CompressionStream('deflate'));
  const text = `${kind}${VERSION}.${base64urlnopad.encode(packed)}`;
  return `#${text}.${checkOf(text)}`;
}

/** Takes a text with a link in it, in any spelling that `findLinks` knows. */
export async function readFragment(text: string): Promise<{ kind: Kind; contents: unknown }> {
  if (text.length > MOST_BYTES) throw new InputError(TOO_LARGE);
  const link = findLinks(text).find(isWholeLink) ?? text;
  if (!/#|%23/.test(link)) {
    throw new InputError('This link holds no level: the part from "#" on is missing.');
  }
  const found = /#([pr]?)(\d+)\.([\w-]*)\.?(\w{0,10})/.exec(link);
  const [, kind = '', version, data = '', check] = found ?? [];
  if (Number(version) > VERSION) {
    throw new InputError('This link was made by a newer Tileturn. Update to open it.');
  }
  if (check !== checkOf(`${kind}${version}.${data}`)) throw new InputError(DAMAGED);
  try {
    const packed = base64urlnopad.decode(data) as Uint8Array<ArrayBuffer>;
    const bytes = await transform(packed, new DecompressionStream('deflate'));
    return { kind: kind as Kind, contents: JSON.parse(new TextDecoder().decode(bytes)) };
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
