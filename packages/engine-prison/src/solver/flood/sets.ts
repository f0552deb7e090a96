/**
 * All the sets of cells of a flood, each known by the index of its first word. Every flood writes
 * over them. They share an array because a loop over several takes a third longer.
 */
export const SETS = /* @__PURE__ */ new Int32Array(2 ** 19);

/** What there is room for: the words of one set, and of the sets of all delays together. */
export const MOST_WORDS = 4000;
export const MOST_WORDS_IN_ALL = 64_000;

/** The cells that are no wall. */
export const OPEN = 0;
/** The cells next to a wall or the edge, where the player can wait. */
export const BUMPABLE = 2 ** 12;
/** Room for a set for each delay: what guards hit. It is blank between floods. */
export const HIT = 2 ** 13;
/** The same for where the player lives. The two sets before the first are never written. */
export const LIVED = 3 * 2 ** 17;
