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

/** About how much memory `withItem` takes. */
export function bytesPerItem(bits: number): number {
  return ((bits - LEAF_BITS) / BRANCH_BITS) * 112;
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
  const branches = branchesOf(set).slice();
  const branch = (item >> (bits - BRANCH_BITS)) & 7;
  branches[branch] = withItem(branches[branch]!, bits - BRANCH_BITS, item);
  return branches;
}

/** The items of a set, in rising order. */
export function itemsOf(set: ItemSet, bits: number, first = 0, items: number[] = []): number[] {
  if (typeof set === 'number') {
    for (; set !== 0; set &= set - 1) items.push(first + 31 - Math.clz32(set & -set));
  } else {
    const below = bits - BRANCH_BITS;
    set.forEach((branch, index) => itemsOf(branch, below, first + (index << below), items));
  }
  return items;
}

/** A short text that only equal sets share. */
export function keyOfItems(set: ItemSet): string {
  if (typeof set === 'number') return `${set}`;
  let key = '(';
  for (let index = 0; index < set.length; index++) {
    if (set[index] !== NO_ITEMS) key += `${index}:${keyOfItems(set[index]!)};`;
  }
  return `${key})`;
}

/** The lowest or highest item that only one of two sets holds, or -1 if they are equal. */
export function differingItem(
  one: ItemSet,
  other: ItemSet,
  bits: number,
  end: 'lowest' | 'highest',
): number {
  if (one === other) return -1;
  if (bits === LEAF_BITS) {
    const differing = (one as number) ^ (other as number);
    return 31 - Math.clz32(end === 'highest' ? differing : differing & -differing);
  }
  const below = bits - BRANCH_BITS;
  for (let index = 0; index < 8; index++) {
    const branch = end === 'highest' ? 7 - index : index;
    const item = differingItem(branchesOf(one)[branch]!, branchesOf(other)[branch]!, below, end);
    if (item >= 0) return (branch << below) + item;
  }
  return -1;
}

function branchesOf(set: ItemSet): readonly ItemSet[] {
  return typeof set === 'number' ? NO_BRANCHES : set;
}
