// A campaign page carries its own level, and the campaigns are fetched only on the way to another.
// A `load` function would do the same, but add SvelteKit's data code to the script of every page.

import type { Puzzle } from '@tileturn/shell';

interface CampaignLevel {
  readonly puzzle: Puzzle;
  readonly isLast: boolean;
}

export function levelIn(levels: readonly Puzzle[], number: number): CampaignLevel {
  return { puzzle: levels[number - 1]!, isLast: number === levels.length };
}

/** The element that `carriedLevel` reads. */
export function carrier(level: CampaignLevel): string {
  const json = JSON.stringify(level).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="level">${json}</script>`;
}

export function carriedLevel(): CampaignLevel | null {
  return JSON.parse(document.getElementById('level')?.textContent ?? 'null');
}
