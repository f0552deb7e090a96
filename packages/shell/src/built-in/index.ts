import compiled from '../../dist/packs.json' with { type: 'json' };
import type { Puzzle } from '../puzzle.ts';
import type { Pack } from '../packs/pack.ts';

/** None of its levels is broken, and each comes with its par. */
export interface BuiltInPack extends Pack {
  readonly levels: readonly (Puzzle & { readonly number: number })[];
}

/** One for each folder of `levels/`, the campaigns first. */
export const BUILT_IN_PACKS: readonly BuiltInPack[] = compiled;

/** A game's campaign is the built-in pack with the game's id. */
export function campaign(game: string): BuiltInPack['levels'] {
  return BUILT_IN_PACKS.find(({ id }) => id === game)?.levels ?? [];
}
