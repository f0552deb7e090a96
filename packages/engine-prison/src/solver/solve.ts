import type { Effort, Solution, SolveOptions } from '@tileturn/core';
import { checkState, status, type State } from '../state.ts';
import { BitMap } from './bit-map.ts';
import { effortFor, EXACT_SHARE } from './budget.ts';
import { flood } from './flood/flood.ts';
import { Layers } from './layers.ts';
import { attemptAfter } from './proof/attempts.ts';
import { isHopeless } from './proof/hopeless.ts';
import { cellsFrom, Sweep } from './sweep.ts';
import { AT_EXIT, cellAt, terrainOf, walkFrom } from './terrain.ts';

/** Moves beyond the walk that the first sweep allows. Each further one allows four times more. */
const FIRST_SLACK = 16;
/** A flood of so many delays has tried the short runs. */
const DEEP_FLOOD = 64;
/** What the first sweep allows after that. */
const SLACK_AFTER_FLOOD = 256;
/** The search for any win drops runs that fall so many moves behind the leader. */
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
  return search(state, walk, flooded >= DEEP_FLOOD ? SLACK_AFTER_FLOOD : FIRST_SLACK, effort);
}

/** Sweeps for ever longer wins, and between the sweeps tries to prove that there is none. */
function search(from: State, walk: number, firstSlack: number, effort: Effort): Solution {
  const map = new BitMap(from.level);
  const open = cellsFrom(AT_EXIT, terrainOf(from.level), map);
  const layers = new Layers();
  for (let slack = firstSlack; ; slack *= 4) {
    const sweep = new Sweep(from, map, open, layers);
    /** The last layer that holds every run. */
    let [wholeStart, wholeMoves] = [0, 0];
    while (!sweep.isOver) {
      if (!sweep.isPartial) [wholeStart, wholeMoves] = [layers.start, layers.moves];
      sweep.narrow(walk + slack - layers.moves - 1);
      if (effort.spend(sweep.advance(), EXACT_SHARE) || sweep.isOver) continue;
      const best = anyWin(new Sweep(from, map, open, layers), walk, effort);
      return best === undefined ? { result: 'gave-up' } : { result: 'gave-up', best };
    }
    if (sweep.escaped) return { result: 'solved', moves: sweep.win() };
    if (!sweep.isPartial) return { result: 'unsolvable' };

    const attempt = attemptAfter(slack, effort.states);
    if (!attempt || wholeMoves === 0) continue;
    const positions = layers.positionsFrom(wholeStart, map);
    if (isHopeless(from.level, { positions, tick: from.tick + wholeMoves }, attempt, effort))
      return { result: 'unsolvable' };
  }
}

/** Beam search, for a map too large to sweep whole. */
function anyWin(sweep: Sweep, walk: number, effort: Effort): string | undefined {
  for (let lead = walk; !sweep.isOver;) {
    sweep.narrow(lead + BEAM);
    if (!effort.spend(sweep.advance())) return undefined;
    if (sweep.isWithin(lead - 1)) lead--;
  }
  return sweep.escaped ? sweep.win() : undefined;
}
