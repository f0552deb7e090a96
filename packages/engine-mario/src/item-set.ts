/**
 * An immutable set of item numbers: a tree of eight branches with 16 bits in a leaf, where 0 is an
 * empty tree of any depth. Adding copies one path, so a state's size does not follow its level's.
 */
export type ItemSet = number | readonly ItemSet[];

export const NO_ITEMS: ItemSet = 0;

const LEAF_BITS = 4;
const BRANCH_BITS = 3;
const NO_BRANCHES: readonly ItemSet[] = [0, 0, 0, 0, 0, 0, 0, 0];

/** The `bits` argument for sets that hold numbers below `count`. */
export function bitsFor(count: number): number {
  let bits = LEAF_BITS;
  while (1 << bits < count) bits += BRANCH_BITS;
  return bits;
}

export function hasItem(set: ItemSet, bits: number, item: number): boolean {
  while (typeof set !== 'number') {
    bits -= BRANCH_BITS;
    set = set[(item >> bits) & 7]!;
  }
  return ((set >> (item & 15)) & 1) === 1;
}

export function withItem(set: ItemSet, bits: number, item: number): ItemSet {
  if (bits === LEAF_BITS) return (set as number) | (1 << (item & 15));
  const branches = (typeof set === 'number' ? NO_BRANCHES : set).slice();
  const branch = (item >> (bits - BRANCH_BITS)) & 7;
  branches[branch] = withItem(branches[branch]!, bits - BRANCH_BITS, item);
  return branches;
}

export function sameItems(one: ItemSet, other: ItemSet): boolean {
  if (one === other) return true;
  if (typeof one === 'number' || typeof other === 'number') return false;
  return one.every((branch, index) => sameItems(branch, other[index]!));
}
