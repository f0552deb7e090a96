import type { Random } from '@tileturn/core';
import { prove, revise, type Draft } from './draft.ts';
import { heighten, heightOf, holds, put, widen, type Grid } from './grid.ts';
import { library } from './rooms.ts';

const STRETCHES = 50;
/** A stretch of like columns grows no longer than this, as a long flat walk is dull. */
const LONGEST_RUN = 3;
const HIGHEST_LIFT = 2;

/** Different rooms of these tiers. Only the first may hold the start, and the last holds the goal. */
export function pickRooms(tiers: readonly number[], random: Random): Grid[] {
  const rooms: Grid[] = [];
  for (const [index, tier] of random.shuffled(tiers).entries()) {
    const suits = (room: Grid): boolean =>
      !rooms.includes(room) &&
      (index === 0 || !holds(room, '*')) &&
      (index === tiers.length - 1 || !holds(room, 'I'));
    rooms.push(random.pick(library().tiers[tier]!.filter(suits)));
  }
  return holds(rooms.at(-1)!, 'I') ? rooms : [...rooms, random.pick(library().ends)];
}

/** Sets rooms side by side, and stretches them toward a par in ways that keep the puzzle. */
export function layOut(picked: readonly Grid[], par: number, random: Random): Draft | undefined {
  const mirrored = random.chance(0.25);
  function join(rooms: readonly Grid[]): Grid {
    const row = rooms.flat();
    const grid = holds(row, '*') ? row : put(row, { x: 1, y: row[1]!.length }, '*');
    return mirrored ? grid.toReversed() : grid;
  }

  let rooms = picked.map((room) => settle(room, random));
  let draft = prove(join(rooms));
  for (let tries = 0; draft && draft.solution.length < par && tries < STRETCHES; tries++) {
    const index = random.between(0, rooms.length - 1);
    const room = stretch(rooms[index]!, random);
    if (!room) continue;
    const larger = rooms.with(index, room);
    const revised = revise(draft, join(larger));
    if (revised) [rooms, draft] = [larger, revised];
  }
  return draft;
}

/** Raises a room's ground, and broadens its bank. */
function settle(room: Grid, random: Random): Grid {
  for (let lift = random.between(0, HIGHEST_LIFT); lift > 0; lift--) room = heighten(room, 0);
  return widen(room, 0, 0);
}

function stretch(room: Grid, random: Random): Grid | undefined {
  if (random.chance(0.15)) return heighten(room, random.between(1, heightOf(room)));
  const x = random.between(0, room.length - 1);
  const alike = room.filter((column) => column === room[x]).length;
  return alike < LONGEST_RUN ? widen(room, x, random.between(0, 1)) : undefined;
}
