import type { Random } from '@tileturn/core';
import type { Patrol } from '../guards.ts';
import { tileAt, type Grid } from '../map.ts';
import { guardMayEnter, offsetOf, type Position } from '../rules.ts';
import { cellsOf, distanceBetween, heightOf, inset, widthOf, type Box } from './box.ts';

/** A closed walk that nothing blocks. */
export interface Round {
  readonly moves: string;
  /** Where the guard stands before each move. */
  readonly places: readonly Position[];
  readonly isLoop: boolean;
}

/** Every round's length divides this, which keeps the whole level's period, and so a hint, short. */
const PERIOD = 240;

/** The rounds in a room that can be read at a glance: straight beats, and loops around a box. */
export function roundsIn(grid: Grid, room: Box): Round[] {
  const rounds: Round[] = [];
  function offer(from: Position, moves: string, isLoop: boolean): void {
    const places = PERIOD % moves.length === 0 && walk(grid, from, moves);
    if (places) rounds.push({ moves, places, isLoop });
  }

  for (const box of [room, inset(room, 1), inset(room, 2)]) {
    const across = widthOf(box) - 1;
    const down = heightOf(box) - 1;
    for (const from of cellsOf(box)) {
      if (from.col === box.left && across >= 2) offer(from, sides('RL', across, across), false);
      if (from.row === box.top && down >= 2) offer(from, sides('DU', down, down), false);
    }
  }
  for (const box of [room, inset(room, 1)]) {
    for (const from of cellsOf(box, 2)) {
      const across = box.right - from.col;
      const down = box.bottom - from.row;
      if (across < 2 || down < 2) continue;
      offer(from, sides('RDLU', across, down), true);
      offer(from, sides('DRUL', down, across), true);
    }
  }
  return rounds;
}

/** Each direction in turn, alternately for one length and the other. */
function sides(directions: string, ...lengths: [number, number]): string {
  return [...directions].map((move, index) => move.repeat(lengths[index % 2]!)).join('');
}

function walk(grid: Grid, { row, col }: Position, moves: string): Position[] | undefined {
  const places: Position[] = [];
  for (const move of moves) {
    if (!guardMayEnter(tileAt(grid, row, col))) return undefined;
    places.push({ row, col });
    row += offsetOf(move).row;
    col += offsetOf(move).col;
  }
  return places;
}

/** Whether two rounds share a cell, or run side by side and so read as one. */
export function clash(one: Round, other: Round): boolean {
  return one.places.some((place) => other.places.some((at) => distanceBetween(place, at) <= 1));
}

/** One guard somewhere along a round or, on a long loop, maybe two, half a lap apart. */
export function staff(random: Random, { moves, places, isLoop }: Round): Patrol[] {
  const { length } = moves;
  const first = random.between(0, length - 1);
  const paired = isLoop && length >= 16 && random.chance(0.5);
  const range = !paired && random.chance(0.5) ? 2 : 1;
  return (paired ? [first, (first + length / 2) % length] : [first]).map((phase) => ({
    ...places[phase]!,
    range,
    moves: moves.slice(phase) + moves.slice(0, phase),
  }));
}
