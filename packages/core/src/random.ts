/** A 32-bit hash. Integer arithmetic only, so it is the same on every platform. */
export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + 1);
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return scramble(hash ^ text.length);
}

/** A one-to-one mix of 32 bits in which every input bit reaches every output bit. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}

/** Repeatable random choices. */
export class Random {
  #counter: number;

  constructor(seed: string) {
    this.#counter = hashText(seed);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return scramble(this.#counter) / 0x1_0000_0000;
  }

  /** A whole number; both ends are included. */
  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.fraction() * (highest - lowest + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.between(0, index);
      [result[index], result[other]] = [result[other]!, result[index]!];
    }
    return result;
  }
}
