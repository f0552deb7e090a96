// The messages of `tileturn env`. In both directions, each is a letter for its kind, the length of its
// body as four bytes with the lowest first, and the body.

import { InputError, grouped } from '@tileturn/core';

export const PROTOCOL = 1;

const HEAD_BYTES = 5;
/** No request needs so much. A longer one means that the client has lost its place. */
const LONGEST_REQUEST = 2 ** 22;

export interface Message {
  readonly kind: string;
  readonly body: Buffer;
}

/** Copies the parts, so they may change while the message waits to be written. */
export function encode(kind: string, parts: readonly (ArrayBufferView | string)[]): Buffer {
  const bytes = parts.map((part) =>
    typeof part === 'string'
      ? Buffer.from(part)
      : new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
  );
  const message = Buffer.concat([Buffer.allocUnsafe(HEAD_BYTES), ...bytes]);
  message.write(kind, 'latin1');
  message.writeUInt32LE(message.length - HEAD_BYTES, 1);
  return message;
}

export async function* messagesIn(input: AsyncIterable<Buffer>): AsyncIterable<Message> {
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of input) {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= HEAD_BYTES) {
      const length = unread.readUInt32LE(1);
      if (length > LONGEST_REQUEST) {
        const limit = `over the limit of 4 MiB; is this protocol ${PROTOCOL}?`;
        throw new InputError(`A request of ${grouped(length)} bytes is ${limit}`);
      }
      const end = HEAD_BYTES + length;
      if (unread.length < end) break;
      yield { kind: unread.toString('latin1', 0, 1), body: unread.subarray(HEAD_BYTES, end) };
      unread = unread.subarray(end);
    }
  }
}
