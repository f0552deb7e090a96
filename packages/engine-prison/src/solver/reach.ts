import type { Position } from '../rules.ts';
import { status, type State } from '../state.ts';
import { BitMap } from './bit-map.ts';
import { Layers } from './layers.ts';
import { cellsFrom, Sweep } from './sweep.ts';
import { CUT_OFF, terrainOf } from './terrain.ts';

/** The search ends when this many moves have led nowhere new, or after this many states. */
const PATIENCE = 2000;
const MAX_STATES = 4_000_000;

/** The cells where the player can stand alive, as far as a quick search finds them. */
export function reach(from: State): Position[] {
  if (status(from) === 'lost') return [];
  if (status(from) === 'won') return [from.level.exit];
  const map = new BitMap(from.level);
  const layers = new Layers();
  const sweep = new Sweep(from, map, cellsFrom(CUT_OFF, terrainOf(from.level), map), layers);
  const seen = new Int32Array(map.floor.length);
  for (let states = 0, lastNewCell = 0; ; states += sweep.advance()) {
    for (let at = layers.start; at < layers.end; at += 2) {
      const [word, bits] = [layers.pairs[at]!, layers.pairs[at + 1]!];
      if (bits & ~seen[word]!) lastNewCell = layers.moves;
      seen[word]! |= bits;
    }
    if (sweep.isOver || states > MAX_STATES || layers.moves > lastNewCell + PATIENCE) break;
  }
  return [...seen].flatMap((bits, word) => map.positionsIn(word, bits));
}
