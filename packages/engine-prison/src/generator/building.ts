import type { Random } from '@tileturn/core';
import type { Grid } from '../map.ts';
import { EXIT, FLOOR, WALL, type Position } from '../rules.ts';
import {
  boxBetween,
  cellsOf,
  distanceBetween,
  heightOf,
  holds,
  inset,
  nearestIn,
  widthOf,
  type Box,
} from './box.ts';
import type { FloorPlan, Room } from './floor-plan.ts';

/** A prison with no guards yet. */
export interface Building extends Grid {
  readonly start: Position;
  readonly exit: Position;
}

/** Gives the cells of a room that are floor. */
type Furnishing = (room: Room, random: Random) => Position[];

/** Furnishes each room of a plan. The player starts in a cell of the first. */
export function build(random: Random, outline: Box, plan: FloorPlan): Building {
  const { route, sideRooms, exit } = plan;
  const width = widthOf(outline);
  const height = heightOf(outline);
  const tiles = new Uint8Array(width * height).fill(WALL);
  const first = route[0]!;
  let previous: Furnishing = cellBlock;
  for (const room of [...route, ...sideRooms]) {
    const choices = furnishingsFor(room).filter((each) => each !== previous);
    previous = room === first || sideRooms.includes(room) ? cellBlock : random.pick(choices);
    for (const { row, col } of [...previous(room, random), ...room.doors]) {
      tiles[row * width + col] = FLOOR;
    }
  }
  tiles[exit.row * width + exit.col] = EXIT;

  const fromDoor = (place: Position): number => distanceBetween(place, first.doors[0]!);
  const start = cellsOf(first, 2).reduce((best, place) =>
    fromDoor(place) > fromDoor(best) ? place : best,
  );
  return { width, height, tiles, start, exit };
}

function furnishingsFor(room: Room): Furnishing[] {
  const narrow = Math.min(heightOf(room), widthOf(room)) < 5;
  return narrow ? [yard, ring, gallery] : [yard, pillars, ring, courtyard, twinBlocks, gallery];
}

function yard(room: Room): Position[] {
  return cellsOf(room);
}

/** A pillar near each corner. */
function pillars(room: Room): Position[] {
  const { top, left, bottom, right } = inset(room, 1);
  return cellsOf(room).filter(
    ({ row, col }) => !((row === top || row === bottom) && (col === left || col === right)),
  );
}

/** A corridor around a solid block. */
function ring(room: Room): Position[] {
  return cellsOf(room).filter((place) => !holds(inset(room, 1), place));
}

/** A ring around a walled yard with one gate. */
function courtyard(room: Room, random: Random): Position[] {
  const inner = inset(room, 2);
  const { row, col } = random.pick(cellsOf(inner, 2));
  const gate = isWide(room)
    ? { row: random.pick([room.top + 1, room.bottom - 1]), col }
    : { row, col: random.pick([room.left + 1, room.right - 1]) };
  return [...ring(room), ...cellsOf(inner), gate];
}

/** A ring with a passage through its block. */
function twinBlocks(room: Room, random: Random): Position[] {
  const { row, col } = random.pick(cellsOf(inset(room, 2), 2));
  const passage = isWide(room)
    ? { ...room, left: col, right: col }
    : { ...room, top: row, bottom: row };
  return [...ring(room), ...cellsOf(passage)];
}

/** One corridor, with a few niches to step into. */
function gallery(room: Room, random: Random): Position[] {
  const niches = cellsOf(room, 2).filter(() => random.chance(0.4));
  return corridorTo(room, [...niches, ...room.doors.map((door) => nearestIn(room, door))]);
}

/** One corridor, lined with cells. */
function cellBlock(room: Room): Position[] {
  return corridorTo(room, cellsOf(room, 2));
}

/** A corridor along the room, and a branch from it to each place. */
function corridorTo(room: Room, places: readonly Position[]): Position[] {
  const row = ((room.top + room.bottom) / 2) | 1;
  const col = ((room.left + room.right) / 2) | 1;
  const spine = isWide(room)
    ? { ...room, top: row, bottom: row }
    : { ...room, left: col, right: col };
  const branches = places.map((place) => boxBetween(place, nearestIn(spine, place)));
  return [spine, ...branches].flatMap((box) => cellsOf(box));
}

function isWide(room: Room): boolean {
  return widthOf(room) >= heightOf(room);
}
