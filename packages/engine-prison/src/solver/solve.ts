import type { Effort, Solution, SolveOptions } from '@tileturn/core';
import { checkState, status, type State } from '../state.ts';
import { aStar } from './a-star.ts';
import { bitMapOf, type BitMap } from './bit-map.ts';
import { effortFor, EXACT_SHARE } from './budget.ts';
import { ATTEMPTS } from './proof/attempts.ts';
import { isHopeless } from './proof/hopeless.ts';
import { Layers } from './layers.ts';
import { Sweep } from './sweep.ts';
import { AT_EXIT, cellAt, terrainOf, walkFrom } from './terrain.ts';

/** A* may take this many states for each move of the walk. Past that, sweeps are quicker. */
const A_STAR_STATES = 8;
/** Moves beyond the walk that the first sweep allows. Each further one allows four times more. */
const FIRST_SLACK = 16;
/** The search for any win drops runs that fall so many moves behind the leader. */
const BEAM = 24;

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  checkState(state);
  const effort = effortFor(options);
  if (status(state) === 'won') return { result: 'solved', moves: '' };
  if (status(state) === 'lost') return { result: 'unsolvable' };

  const terrain = terrainOf(state.level);
  const walk = walkFrom(terrain, cellAt(terrain, state));
  if (walk === Infinity) return { result: 'unsolvable' };
  const moves = aStar(
    state,
    terrain,
    walk,
    Math.min(A_STAR_STATES * walk, effort.maxStates / 2),
    effort,
  );
  if (moves !== undefined) return { result: 'solved', moves };

  const map = bitMapOf(terrain);
  const layers = new Layers();
  for (let slack = FIRST_SLACK; ; slack *= 4) {
    const sweep = new Sweep(state, map, map.open, layers);
    /** The last layer that holds every run. */
    let [wholeStart, wholeMoves] = [0, 0];
    while (!sweep.isOver) {
      if (!sweep.isPartial) [wholeStart, wholeMoves] = [layers.start, layers.moves];
      sweep.narrow(walk + slack - layers.moves - 1);
      if (effort.spend(sweep.advance(), EXACT_SHARE) || sweep.isOver) continue;
      const best = anyWin(state, map, layers, walk, effort);
      return best === undefined ? { result: 'gave-up' } : { result: 'gave-up', best };
    }
    if (sweep.escaped) return { result: 'solved', moves: sweep.win() };
    if (!sweep.isPartial) return { result: 'unsolvable' };
    const attempt = ATTEMPTS[slack];
    if (!attempt) continue;
    const front = { cells: layers.cellsFrom(wholeStart, map), tick: state.tick + wholeMoves };
    if (isHopeless(state.level, front, attempt, effort)) return { result: 'unsolvable' };
  }
}

/** Beam search, for a map too large to sweep whole. */
function anyWin(
  from: State,
  map: BitMap,
  layers: Layers,
  walk: number,
  effort: Effort,
): string | undefined {
  const { distances } = map.terrain;
  const sweep = new Sweep(from, map, map.open, layers);
  for (let lead = walk; !sweep.isOver;) {
    sweep.narrow(lead + BEAM);
    if (!effort.spend(sweep.advance())) return undefined;
    if (layers.some(map, (cell) => distances[cell]! - AT_EXIT < lead)) lead--;
  }
  return sweep.escaped ? sweep.win() : undefined;
}
