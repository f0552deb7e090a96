// An entry of its own, so that the library is bundled only where files are read.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A user's file as text: UTF-8, unless a byte-order mark says that it is UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
