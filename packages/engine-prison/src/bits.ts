/** The lowest member of a set of up to 32. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}
