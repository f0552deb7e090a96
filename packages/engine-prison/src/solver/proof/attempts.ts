/** How closely clocks follow the guards. */
export interface Detail {
  /** A clock keeps time with the guards that hit within this many cells of its own. */
  readonly margin: number;
  /** It leaves out those that would make it longer than this. */
  readonly longest: number;
}

/** How hard to try for a proof. */
export interface Attempt {
  /** The ticks that guards are walked, to learn their loops. */
  readonly ahead: number;
  /** How many pairs of a place and a phase are followed for guards that have none by then. */
  readonly stances: number;
  readonly details: readonly Detail[];
  /** Whether it comes before the player has had time to spread over the map. */
  readonly isEarly?: boolean;
}

/** By the slack of the sweep that has just found no win. Each costs about as much as that sweep. */
// prettier-ignore
const ATTEMPTS: Readonly<Record<number, Attempt>> = {
  256: { ahead: 2 ** 13, stances: 2 ** 12, details: [{ margin: 0, longest: 2 ** 7 }, { margin: 1, longest: 2 ** 9 }] },
  1024: { ahead: 2 ** 16, stances: 2 ** 13, details: [{ margin: 0, longest: 2 ** 11 }, { margin: 3, longest: 2 ** 11 }] },
  4096: { ahead: 2 ** 19, stances: 2 ** 15, details: [{ margin: 0, longest: 2 ** 15 }, { margin: 5, longest: 2 ** 13 }] },
  16384: { ahead: 2 ** 22, stances: 2 ** 16, details: [{ margin: 0, longest: 2 ** 18 }, { margin: 7, longest: 2 ** 15 }] },
};

/** On a map where the first sweeps cost this much, the budget may not last until the first attempt. */
const DEAR_SWEEPS = 500_000;

export function longestClock({ details }: Attempt): number {
  return Math.max(...details.map((detail) => detail.longest));
}

export function attemptAfter(slack: number, states: number): Attempt | undefined {
  if (slack < 256 && states > DEAR_SWEEPS) return { ...ATTEMPTS[256]!, isEarly: true };
  return ATTEMPTS[slack];
}
