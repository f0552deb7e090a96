/** How exact the clocks of `clocks.ts` are. */
export interface Detail {
  /** A cell's clock covers the periods of the guards that hit within this many cells of it. */
  readonly margin: number;
  /** It leaves out those that would make it longer than this. */
  readonly longest: number;
}

/** How hard to try for a proof. */
export interface ProofLimits {
  /** How many ticks ahead the guards are simulated, to find their loops. */
  readonly ahead: number;
  /** The most states that `findStrays` may visit for the guards that have no loop by then. */
  readonly guardStates: number;
  readonly details: readonly Detail[];
  /** Whether it is tried before the sweeps have covered the map. */
  readonly isEarly?: boolean;
}

/** By the slack of the sweep that has just found no win. Each costs about as much as that sweep. */
// oxfmt-ignore
const LIMITS: Readonly<Record<number, ProofLimits>> = {
  256: { ahead: 2 ** 13, guardStates: 2 ** 12, details: [{ margin: 0, longest: 2 ** 7 }, { margin: 1, longest: 2 ** 9 }] },
  1024: { ahead: 2 ** 16, guardStates: 2 ** 13, details: [{ margin: 0, longest: 2 ** 11 }, { margin: 3, longest: 2 ** 11 }] },
  4096: { ahead: 2 ** 19, guardStates: 2 ** 15, details: [{ margin: 0, longest: 2 ** 15 }, { margin: 5, longest: 2 ** 13 }] },
  16384: { ahead: 2 ** 22, guardStates: 2 ** 16, details: [{ margin: 0, longest: 2 ** 18 }, { margin: 7, longest: 2 ** 15 }] },
};

/** Where the first sweeps cost this many states, a proof is tried early, while budget is left. */
const COSTLY_SWEEPS = 500_000;

export function longestClock({ details }: ProofLimits): number {
  return Math.max(...details.map((detail) => detail.longest));
}

export function limitsAfter(slack: number, states: number): ProofLimits | undefined {
  if (slack < 256 && states > COSTLY_SWEEPS) return { ...LIMITS[256]!, isEarly: true };
  return LIMITS[slack];
}
