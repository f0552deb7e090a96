import type { Size } from '../scene.ts';

/**
 * Cell codes that are drawn once, and observations that are copied out of them.
 *
 * Cells are copied eight at a time, as the bits of a float; codes below 127 never make a NaN. A
 * row's last eight may spill into what follows it, which is then overwritten in its turn.
 */
export class Pictures {
  readonly codes: Uint8Array;
  readonly #source: DataView;
  readonly #size: Size;
  readonly #stride: number;
  /** Making a view costs as much as copying several observations, so the latest is kept. */
  #target: { readonly codes: Uint8Array; readonly view: DataView } | undefined;

  /** Observations have this `size`, and their rows stand `stride` apart among the `cells` codes. */
  constructor(cells: number, size: Size, stride: number) {
    this.codes = new Uint8Array(cells + 8);
    this.#source = new DataView(this.codes.buffer);
    this.#size = size;
    this.#stride = stride;
  }

  /** Copies the observations from `first` up to `end`. Each starts at `codes[corners[game]]`. */
  copy(corners: Int32Array, first: number, end: number, observations: Uint8Array): void {
    const { width, height } = this.#size;
    const stride = this.#stride;
    // Nothing may spill past the last.
    const quick = Math.max(first, end - Math.ceil(7 / (width * height)));
    if (quick > first) {
      if (this.#target?.codes !== observations)
        this.#target = { codes: observations, view: new DataView(observations.buffer) };
      const { view } = this.#target;
      if (width === 7 && height === 7)
        copySevens(this.#source, stride, corners, first, quick, view);
      else copyWords(this.#source, stride, corners, first, quick, view, width, height);
    }
    const { codes } = this;
    for (let game = quick, to = game * width * height; game < end; game++) {
      for (let row = 0, from = corners[game]!; row < height; row++, from += stride)
        for (let cell = 0; cell < width; cell++) observations[to++] = codes[from + cell]!;
    }
  }
}

function copyWords(
  source: DataView,
  stride: number,
  corners: Int32Array,
  first: number,
  end: number,
  target: DataView,
  width: number,
  height: number,
): void {
  for (let game = first, to = game * width * height; game < end; game++) {
    for (let row = 0, from = corners[game]!; row < height; row++, from += stride, to += width) {
      target.setFloat64(to, source.getFloat64(from, true), true);
      for (let cell = 8; cell < width; cell += 8)
        target.setFloat64(to + cell, source.getFloat64(from + cell, true), true);
    }
  }
}

function copySevens(
  source: DataView,
  stride: number,
  corners: Int32Array,
  first: number,
  end: number,
  target: DataView,
): void {
  for (let game = first; game < end; game++) {
    let from = corners[game]!;
    const to = game * 49;
    target.setFloat64(to, source.getFloat64(from, true), true);
    target.setFloat64(to + 7, source.getFloat64((from += stride), true), true);
    target.setFloat64(to + 14, source.getFloat64((from += stride), true), true);
    target.setFloat64(to + 21, source.getFloat64((from += stride), true), true);
    target.setFloat64(to + 28, source.getFloat64((from += stride), true), true);
    target.setFloat64(to + 35, source.getFloat64((from += stride), true), true);
    target.setFloat64(to + 42, source.getFloat64(from + stride, true), true);
  }
}
