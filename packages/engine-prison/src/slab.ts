// Zeroed arrays. Small ones share a buffer, because a buffer each would cost more than a small search.

const SLAB_BYTES = 16_384;
const SMALL_BYTES = SLAB_BYTES / 4;

let slab: ArrayBuffer;
let used = SLAB_BYTES;

/** Gives the offset of so many free bytes in `slab`. */
function take(size: number): number {
  if (used + size > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  const offset = used;
  used += (size + 3) & ~3;
  return offset;
}

export function bytes(length: number): Uint8Array {
  if (length > SMALL_BYTES) return new Uint8Array(length);
  const offset = take(length);
  return new Uint8Array(slab, offset, length);
}

export function ints(length: number): Int32Array {
  if (4 * length > SMALL_BYTES) return new Int32Array(length);
  const offset = take(4 * length);
  return new Int32Array(slab, offset, length);
}
