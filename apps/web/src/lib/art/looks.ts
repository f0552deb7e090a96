/** What a game's look needs beyond its style sheet and its SVG sheet. */
interface Look {
  /** The radius of terrain corners, in cells. */
  readonly rounding: number;
  /** The share of spare height that goes above the board. */
  readonly headroom: number;
}

export const LOOKS: Readonly<Record<string, Look>> = {
  mario: { rounding: 0.2, headroom: 0.72 },
  prison: { rounding: 0.09, headroom: 0.5 },
};
