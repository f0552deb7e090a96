import { Random } from '../random.ts';
import { checkSeed, type GenerateOptions } from './generate.ts';

export type QuickOptions = Omit<GenerateOptions, 'difficulty'>;

export interface QuickLevel<Files extends string[] = string[]> {
  /** The arguments for `load`. */
  readonly files: Files;
  /** The length of `moves`. */
  readonly par: number;
  /** The length of a shortest win with every coin. Only where the level has coins. */
  readonly allCoinsPar?: number;
  /** A shortest win. */
  readonly moves: string;
}

/** No quick level has a shorter win. */
export const LEAST_QUICK_PAR = 10;

/**
 * An engine's `generateQuick`, by rejection sampling: `draw` makes a random level, and gives nothing
 * if that is no puzzle.
 */
export function generateQuickWith<Files extends string[]>(
  draw: (random: Random, classic: boolean) => QuickLevel<Files> | undefined,
  { seed, classic = false }: QuickOptions,
): QuickLevel<Files> {
  const random = new Random(`quick:${checkSeed(seed)}`);
  for (;;) {
    const level = draw(random, classic);
    if (level) return level;
  }
}
