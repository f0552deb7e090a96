import { grouped, plural } from '@tileturn/core';
import { latestOf } from '../store/kinds.ts';
import type { ProgressStore } from '../progress/store.ts';
import { isPlayable, type OutlineLevel, type PackOutline, type Playable } from '../packs/pack.ts';
import { hopelessLevels } from './hopeless.ts';

/** How far a player has come in a pack. Levels that are broken or cannot be won do not count. */
export interface Standing<Level = OutlineLevel> {
  readonly levels: number;
  readonly won: number;
  readonly stars: number;
  readonly mostStars: number;
  readonly begun: boolean;
  /** The level to play: the one in hand, or else the next that is not won. Nothing once all are. */
  readonly next: Playable<Level> | undefined;
}

export function standingIn<Level extends OutlineLevel>(
  store: ProgressStore,
  pack: PackOutline<Level>,
): Standing<Level> {
  const levels = levelsToWin(store, pack);
  const results = levels.flatMap(({ key }) => store.result(key) ?? []);
  const latest = latestOf(levels.flatMap(({ key }) => store.find('game', key)));
  const last = levels.find(({ key }) => key === latest?.key);
  return {
    levels: levels.length,
    won: results.length,
    stars: results.reduce((sum, { stars }) => sum + stars, 0),
    mostStars: 3 * levels.length,
    begun: results.length > 0 || last !== undefined,
    next: last && !latest!.won ? last : nextNotWon(store, levels, last?.number ?? 0),
  };
}

/**
 * What Next opens after a level: the next that is not won, going round to any that were skipped.
 * Nothing means the ending.
 */
export function nextLevel<Level extends OutlineLevel>(
  store: ProgressStore,
  pack: PackOutline<Level>,
  number: number,
): Playable<Level> | undefined {
  const others = levelsToWin(store, pack).filter((level) => level.number !== number);
  return nextNotWon(store, others, number);
}

/** What to tell a player whom Next takes elsewhere than to the following level. */
export function describeSkip(
  store: ProgressStore,
  pack: PackOutline,
  from: number,
  to: number,
): string | undefined {
  if (to < from) return `Next goes back to level ${to}, which you have not won yet.`;
  const between = pack.levels
    .filter(isPlayable)
    .filter(({ number }) => number > from && number < to);
  const won = between.filter(({ key }) => store.result(key));
  if (won.length === 0) return undefined;
  const which = won.length === 1 ? `level ${won[0]!.number}` : plural(won.length, 'level');
  return `Next is level ${to}: it skips ${which}, which you have won.`;
}

/** What the last page of a pack says. */
export function endingOf(
  store: ProgressStore,
  pack: PackOutline,
): { heading: string; lines: string[] } {
  const { levels, won, stars, mostStars } = standingIn(store, pack);
  const tally = `${grouped(won)} of ${plural(levels, 'level')} won, with ${grouped(stars)} of ${plural(mostStars, 'star')}.`;
  if (won < levels) return { heading: `The end of ${pack.title}`, lines: [tally] };
  const rest =
    stars === mostStars
      ? 'Every one at par, with no help. It cannot be played better.'
      : `${plural(mostStars - stars, 'star')} still to earn, whenever you like.`;
  return { heading: `You finished ${pack.title}!`, lines: [tally, rest] };
}

function levelsToWin<Level extends OutlineLevel>(
  store: ProgressStore,
  { levels }: PackOutline<Level>,
): Playable<Level>[] {
  const hopeless = hopelessLevels(store);
  return levels.filter(isPlayable).filter(({ key }) => !hopeless.has(key));
}

function nextNotWon<Level extends Playable<OutlineLevel>>(
  store: ProgressStore,
  levels: readonly Level[],
  after: number,
): Level | undefined {
  const open = levels.filter(({ key }) => !store.result(key));
  return open.find(({ number }) => number > after) ?? open[0];
}
