export const NOWHERE = -1;

/** Numbers keys from 0 in the order that they are added. A `Map` slows the generators by a seventh. */
export class Numbering {
  readonly #keys: number[] = [];
  /** A hash table of 1 more than each key's number, at most half full. */
  #slots = new Int32Array(2048);

  /** `NOWHERE` for a key that has not been added. */
  numberOf(key: number): number {
    return this.#slots[this.#slotOf(key)]! - 1;
  }

  add(key: number): number {
    const keys = this.#keys;
    if (2 * keys.length === this.#slots.length) {
      this.#slots = new Int32Array(8 * keys.length);
      keys.forEach((each, number) => (this.#slots[this.#slotOf(each)] = number + 1));
    }
    return (this.#slots[this.#slotOf(key)] = keys.push(key)) - 1;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (Math.imul(key ^ (key / 2 ** 32), 0x9e3779b1) >>> 11) & mask;
    while (slots[slot] !== 0 && this.#keys[slots[slot]! - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }
}
