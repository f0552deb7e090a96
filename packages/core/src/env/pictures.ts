import type { Size } from '../scene.ts';

/**
 * Cell codes that are drawn once, and observations that are copied out of them. A spot is where its
 * observation starts among the codes.
 *
 * Cells are copied eight at a time, as the bits of a float; codes below 127 never make a NaN. A
 * row's last eight may spill into what follows it, which is then overwritten in its turn.
 */
export class Pictures {
  readonly codes: Uint8Array;
  readonly #source: DataView;
  readonly #size: Size;
  readonly #stride: number;
  /** Making a view costs as much as copying several observations. */
  readonly #views = new WeakMap<Uint8Array, DataView>();

  /** Observations have this `size`, and their rows stand `stride` apart among the `cells` codes. */
  constructor(cells: number, size: Size, stride: number) {
    this.codes = new Uint8Array(cells + 8);
    this.#source = new DataView(this.codes.buffer);
    this.#size = size;
    this.#stride = stride;
  }

  /** Copies the observations of the games from `first` up to `end`. */
  copy(spots: Int32Array, first: number, end: number, observations: Uint8Array): void {
    const { width, height } = this.#size;
    let target = this.#views.get(observations);
    if (!target) this.#views.set(observations, (target = new DataView(observations.buffer)));
    if (width === 7 && height === 7) return this.#copySevens(spots, first, end, target);

    // Nothing may spill past the last.
    const whole = end - Math.ceil(7 / (width * height));
    this.#copyWords(spots, first, whole, target);
    const { codes } = this;
    for (let game = Math.max(first, whole), to = game * width * height; game < end; game++) {
      for (let row = 0, from = spots[game]!; row < height; row++, from += this.#stride)
        for (let cell = 0; cell < width; cell++) observations[to++] = codes[from + cell]!;
    }
  }

  #copyWords(spots: Int32Array, first: number, end: number, target: DataView): void {
    const source = this.#source;
    const stride = this.#stride;
    const { width, height } = this.#size;
    const [rows, length] = stride === width ? [1, width * height] : [height, width];
    for (let game = first, to = game * rows * length; game < end; game++) {
      for (let row = 0, from = spots[game]!; row < rows; row++, from += stride, to += length) {
        for (let cell = 0; cell < length; cell += 8)
          target.setFloat64(to + cell, source.getFloat64(from + cell, true), true);
      }
    }
  }

  /** The usual view. It takes half the time unrolled, with all reads before the writes. */
  #copySevens(spots: Int32Array, first: number, end: number, target: DataView): void {
    const source = this.#source;
    const stride = this.#stride;
    for (let game = first, to = game * 49; game < end; game++, to += 49) {
      let from = spots[game]!;
      const a = source.getFloat64(from, true);
      const b = source.getFloat64((from += stride), true);
      const c = source.getFloat64((from += stride), true);
      const d = source.getFloat64((from += stride), true);
      const e = source.getFloat64((from += stride), true);
      const f = source.getFloat64((from += stride), true);
      const g = source.getFloat64(from + stride, true);
      target.setFloat64(to, a, true);
      target.setFloat64(to + 7, b, true);
      target.setFloat64(to + 14, c, true);
      target.setFloat64(to + 21, d, true);
      target.setFloat64(to + 28, e, true);
      target.setFloat64(to + 35, f, true);
      if (game + 1 < end) target.setFloat64(to + 42, g, true);
      else {
        // Nothing may spill past the last.
        target.setInt32(to + 42, source.getInt32(from + stride, true), true);
        target.setInt32(to + 45, source.getInt32(from + stride + 3, true), true);
      }
    }
  }
}
