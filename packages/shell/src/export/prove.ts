import { InputError } from '@tileturn/core';
import type { Runner } from '../jobs/jobs.ts';
import { describeBroken, isPlayable, type Pack, type PackLevel } from '../packs/pack.ts';

/** A refusal names no more levels than this. */
const MOST_NAMED = 20;

/** Every level of the pack loads, but the solver has proved one hopeless. */
export class HopelessError extends InputError {}

/**
 * The pack with the par of each level, but for those on which the solver gives up. Throws an
 * `InputError` that names the levels that are broken or cannot be won.
 */
export async function provePack(pack: Pack, run: Runner, signal?: AbortSignal): Promise<Pack> {
  const levels: PackLevel[] = [];
  const faults: string[] = [];
  for (const level of pack.levels) {
    if (!isPlayable(level)) {
      faults.push(describeBroken(level));
      continue;
    }
    const { game, files, number, title, par } = level;
    const best = par ? undefined : await run({ kind: 'best', game, files }, signal);
    if (best?.result === 'unsolvable') faults.push(`Level ${number}, ${title}, cannot be won.`);
    levels.push(best?.result === 'solved' ? { ...level, par: best.par } : level);
  }
  if (faults.length === 0) return { ...pack, levels };
  throw new (pack.levels.every(isPlayable) ? HopelessError : InputError)(refusal(faults));
}

/** What the author of a proved pack should know: which levels may have no win. */
export function describeUnproved({ levels }: Pack): string[] {
  return levels
    .filter((level) => isPlayable(level) && !level.par)
    .map(({ number, title }) => `Level ${number}, ${title}, has no par: the solver gave up on it.`);
}

function refusal(faults: readonly string[]): string {
  const more = faults.length > MOST_NAMED ? [`And ${faults.length - MOST_NAMED} more.`] : [];
  return ['No game was made.', ...faults.slice(0, MOST_NAMED), ...more].join('\n');
}
