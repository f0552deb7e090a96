import type { Game, Search, SolveOptions } from '@tileturn/core';
import type { Par } from '../stars.ts';

/** A level's par. Only `solved` has one, and only when every part of it is proved. */
export type Best =
  | {
      readonly result: 'solved';
      /** A run that earns three stars. */
      readonly moves: string;
      readonly par: Par;
      /** Only where there are coins: whether one win can hold them all. */
      readonly allCoins?: 'solved' | 'unsolvable';
    }
  | { readonly result: 'unsolvable'; readonly allCoins?: 'unsolvable' }
  | {
      readonly result: 'gave-up';
      /** The best win found, if any was. A better one may exist. */
      readonly best?: string;
      /** The proved length of a shortest win, where only the search for every coin gave up. */
      readonly shortest?: number;
      readonly allCoins?: 'gave-up';
    };

export function findBest(
  game: Game,
  search: Search,
  start: unknown,
  options: Pick<SolveOptions, 'maxStates' | 'onProgress'> = {},
): Best {
  const coins = game.coins?.(start).total ?? 0;
  const any = search.solve(start, options);
  if (any.result !== 'solved') return coins > 0 ? ({ ...any, allCoins: any.result } as Best) : any;
  const shortest = any.moves.length;
  const plain = { ...any, par: { shortest, perfect: shortest, coins: 0 } };
  if (coins === 0) return plain;

  const rich = search.solve(start, { ...options, allCoins: true });
  switch (rich.result) {
    case 'solved':
      return { ...rich, par: { shortest, perfect: rich.moves.length, coins }, allCoins: 'solved' };
    case 'unsolvable':
      return { ...plain, allCoins: 'unsolvable' };
    case 'gave-up':
      return { result: 'gave-up', best: rich.best ?? any.moves, shortest, allCoins: 'gave-up' };
  }
}
