const SLAB_INTS = 8192;

let slab = new ArrayBuffer(0);
let used = SLAB_INTS;

/** Zeroed. Small ones share a buffer, because a buffer each would cost more than a small search. */
export function ints(length: number): Int32Array {
  if (length > SLAB_INTS / 4) return new Int32Array(length);
  if (used + length > SLAB_INTS) [slab, used] = [new ArrayBuffer(4 * SLAB_INTS), 0];
  used += length;
  return new Int32Array(slab, 4 * (used - length), length);
}

export function copyOf(source: Int32Array): Int32Array {
  const copy = ints(source.length);
  copy.set(source);
  return copy;
}
