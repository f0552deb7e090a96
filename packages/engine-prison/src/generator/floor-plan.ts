// Rooms have their corners on odd rows and columns, and doors face such cells. However a room is
// furnished, it can then keep a way open to each of its doors.

import type { Random } from '@tileturn/core';
import type { Position } from '../rules.ts';
import {
  areaOf,
  cellsOf,
  distanceBetween,
  heightOf,
  holds,
  inset,
  widthOf,
  type Box,
} from './box.ts';

export interface Room extends Box {
  readonly doors: Position[];
}

export interface FloorPlan {
  /** The rooms that an escape leads through, from the player's to the one with the exit. */
  readonly route: readonly Room[];
  readonly sideRooms: readonly Room[];
  readonly exit: Position;
}

const MAX_SIDE = 11;
const MAX_AREA = 50;

/** Divides a building into rooms and joins them. Gives nothing if the route comes out badly. */
export function planFloor(random: Random, inside: Box, stops: number): FloorPlan | undefined {
  const rooms = divide(random, inside).map((box): Room => ({ ...box, doors: [] }));
  if (rooms.length < stops || rooms.length > stops + 1) return undefined;
  // Nothing happens in the player's own room, so it is the smallest.
  const route = [random.shuffled(rooms).reduce((a, b) => (areaOf(b) < areaOf(a) ? b : a))];
  while (route.length < stops) {
    const last = route.at(-1)!;
    const next = random.shuffled(rooms).find((room) => !route.includes(room) && touch(last, room));
    if (!next) return undefined;
    join(last, next, farFromDoors(random, last, doorways(last, next)));
    route.push(next);
  }

  const last = route.at(-1)!;
  const outward = wallsOf(last).filter((place) => !holds(inside, place));
  if (outward.length === 0) return undefined;
  const exit = farFromDoors(random, last, outward);
  last.doors.push(exit);

  const sideRooms = rooms.filter((room) => !route.includes(room));
  for (const room of sideRooms) {
    const neighbour = random.shuffled(route).find((other) => touch(room, other));
    if (!neighbour) return undefined;
    join(room, neighbour, random.pick(doorways(room, neighbour)));
  }
  return { route, sideRooms, exit };
}

function divide(random: Random, box: Box): Box[] {
  const height = heightOf(box);
  const width = widthOf(box);
  if (Math.max(height, width) <= MAX_SIDE && areaOf(box) <= MAX_AREA) return [box];
  const upright = height < 7 || (width >= 7 && width * random.between(2, 4) > height * 3);
  const length = upright ? width : height;
  const least = length >= 11 && random.chance(0.75) ? 5 : 3;
  const cut = least + 2 * random.between(0, (length - 1) / 2 - least);
  const halves = upright
    ? [
        { ...box, right: box.left + cut - 1 },
        { ...box, left: box.left + cut + 1 },
      ]
    : [
        { ...box, bottom: box.top + cut - 1 },
        { ...box, top: box.top + cut + 1 },
      ];
  return halves.flatMap((half) => divide(random, half));
}

/** The places in a room's walls where a door can be. */
function wallsOf(room: Box): Position[] {
  return cellsOf(inset(room, -1)).filter(
    (place) => !holds(room, place) && (place.row + place.col) % 2 === 1,
  );
}

function doorways(one: Box, other: Box): Position[] {
  const around = inset(other, -1);
  return wallsOf(one).filter((place) => holds(around, place));
}

function touch(one: Box, other: Box): boolean {
  return doorways(one, other).length > 0;
}

function join(one: Room, other: Room, door: Position): void {
  one.doors.push(door);
  other.doors.push(door);
}

/** One of the places farthest from the way in, so that the room has to be crossed. */
function farFromDoors(random: Random, { doors: [wayIn] }: Room, places: Position[]): Position {
  if (!wayIn) return random.pick(places);
  const farthest = Math.max(...places.map((place) => distanceBetween(place, wayIn)));
  return random.pick(places.filter((place) => distanceBetween(place, wayIn) >= farthest - 2));
}
