// A living player never affects the guards, so a position is a cell and a turn. The stages:
//
// 1. `flood/` finds most wins at once.
// 2. `sweep.ts` searches breadth first, with a limit on the win's length that rises each time.
// 3. Between sweeps, `proof/` tries to show that no win exists.
// 4. If the budget runs low, a beam search looks for any win.

import type { Effort, Solution, SolveOptions } from '@tileturn/core';
import { checkState, status, type State } from '../state.ts';
import { BitMap } from './bit-map.ts';
import { effortFor, EXACT_SHARE } from './budget.ts';
import { flood } from './flood/flood.ts';
import { Layers } from './layers.ts';
import { limitsAfter } from './proof/limits.ts';
import { isHopeless } from './proof/hopeless.ts';
import { cellsFrom, Sweep } from './sweep.ts';
import { AT_EXIT, cellAt, terrainOf, walkFrom } from './terrain.ts';

/** A sweep's slack is the moves that it allows beyond the shortest walk: 0, 16, 64, 256 and so on. */
const SECOND_SLACK = 16;
/** With no slack, any win is a shortest one. So that sweep follows only a few of the runs. */
const WORDS_WITHOUT_SLACK = 12;
/** After a flood that has ruled out this many delays, the sweeps begin with more slack. */
const DEEP_FLOOD = 64;
const SLACK_AFTER_FLOOD = 256;
/** The beam search drops cells that are this many moves farther from the exit than the nearest. */
const BEAM = 24;

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  const { level } = checkState(state);
  const effort = effortFor(options);
  if (status(state) === 'won') return { result: 'solved', moves: '' };
  if (status(state) === 'lost') return { result: 'unsolvable' };

  const flooded = flood(state, effort);
  if (typeof flooded !== 'number') return flooded;

  const terrain = terrainOf(level);
  const walk = walkFrom(terrain, cellAt(terrain, state));
  if (walk === Infinity) return { result: 'unsolvable' };
  return search(state, walk, flooded >= DEEP_FLOOD ? SLACK_AFTER_FLOOD : 0, effort);
}

/** Iterative deepening. `walk` is the length of the shortest walk to the exit, guards aside. */
function search(from: State, walk: number, firstSlack: number, effort: Effort): Solution {
  const map = new BitMap(from.level);
  const open = cellsFrom(AT_EXIT, terrainOf(from.level), map);
  const layers = new Layers();
  for (let slack = firstSlack; ; slack = Math.max(SECOND_SLACK, 4 * slack)) {
    const sweep = new Sweep(from, map, open, layers);
    /** The last layer from which nothing was pruned. */
    let [wholeStart, wholeMoves] = [0, 0];
    while (!sweep.isOver) {
      // This comes first, or a layer that it cuts would be taken for a whole one.
      if (slack === 0) sweep.keepAtMost(WORDS_WITHOUT_SLACK);
      if (!sweep.hasPruned) [wholeStart, wholeMoves] = [layers.start, layers.moves];
      sweep.prune(walk + slack - layers.moves - 1);
      if (effort.spend(sweep.advance(), EXACT_SHARE) || sweep.isOver) continue;
      const best = beamSearch(new Sweep(from, map, open, layers), walk, effort);
      return best === undefined ? { result: 'gave-up' } : { result: 'gave-up', best };
    }
    if (sweep.escaped) return { result: 'solved', moves: sweep.win() };
    if (!sweep.hasPruned) return { result: 'unsolvable' };

    const limits = limitsAfter(slack, effort.states);
    if (!limits || wholeMoves === 0) continue;
    const positions = layers.positionsFrom(wholeStart, map);
    if (isHopeless(from.level, { positions, tick: from.tick + wholeMoves }, limits, effort))
      return { result: 'unsolvable' };
  }
}

/** Any win, not proved shortest. */
function beamSearch(sweep: Sweep, walk: number, effort: Effort): string | undefined {
  for (let lead = walk; !sweep.isOver;) {
    sweep.prune(lead + BEAM);
    if (!effort.spend(sweep.advance())) return undefined;
    if (sweep.isWithin(lead - 1)) lead--;
  }
  return sweep.escaped ? sweep.win() : undefined;
}
