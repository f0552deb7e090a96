/** What a game's look needs beyond its style sheet and its SVG sheet. */
interface Look {
  /** The radius of terrain corners, in cells. */
  readonly rounding: number;
  /** The share of spare height that goes above the board. */
  readonly headroom: number;
}

const PLAIN: Look = { rounding: 0.09, headroom: 0.5 };
const LOOKS: Readonly<Record<string, Look>> = { mario: { rounding: 0.2, headroom: 0.72 } };

export function lookOf(game: string): Look {
  return LOOKS[game] ?? PLAIN;
}

/** Whether a sheet draws this piece. The sheets are in every page, and in no script. */
export function hasArt(piece: string): boolean {
  if (!import.meta.env.SSR) return document.getElementById(`art-${piece}`) !== null;
  const sheets = import.meta.glob<string>('./*.svg', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  return Object.values(sheets).some((sheet) => sheet.includes(`id="art-${piece}"`));
}
