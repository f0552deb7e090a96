import type { Random } from '@tileturn/core';
import type { Patrol } from '../guards.ts';
import { tileAt, type Grid } from '../map.ts';
import { FLOOR, offsetOf, type Position } from '../rules.ts';
import {
  drifts,
  floorCell,
  gridOf,
  outOfStep,
  reversed,
  type Design,
  type Room,
} from './design.ts';

const RANGES = [1, 1, 1, 2, 2];
/** A longer round is too much to keep in one's head. */
const MAX_PATROL = 28;

export interface Style {
  /** Whether a guard may have no moves. */
  readonly sentries: boolean;
  /** Whether a patrol may fail to come full circle. */
  readonly drifters: boolean;
  /** Whether guards may walk behind a wall. */
  readonly galleries: boolean;
}

/** Where a design's random rooms and guards come from. Rooms keep to odd rows and columns. */
export class Changes {
  readonly #random: Random;
  readonly #style: Style;

  constructor(random: Random, style: Style) {
    this.#random = random;
    this.#style = style;
  }

  /**
   * A cell on the left, and rooms that lead to an exit on the right or, if there are two wings, back
   * to one on the left. It has no guards. Both sizes are odd.
   */
  sketch(width: number, height: number): Design {
    const last = width - 2;
    const hasTwoWings = height >= 11 && this.#random.chance(0.7);
    const seam = hasTwoWings ? this.#odd(3, height - 6) : height - 2;
    const start = { row: this.#odd(1, seam), col: 1 };
    const first = this.#wing({ ...start, col: 3 }, { top: 1, bottom: seam, right: last });
    const rooms = [between(start, { ...start, col: 3 }), ...first.rooms];
    if (!hasTwoWings)
      return { width, height, start, exit: { row: first.row, col: width - 1 }, rooms, patrols: [] };

    const top = seam + 2;
    const second = this.#wing({ row: top, col: 1 }, { top, bottom: height - 2, right: last });
    rooms.push(between({ row: first.row, col: last }, { row: top, col: last }));
    for (const room of second.rooms)
      rooms.push({ ...room, left: width - 1 - room.right, right: width - 1 - room.left });
    return { width, height, start, exit: { row: second.row, col: 0 }, rooms, patrols: [] };
  }

  /** Rooms and corridors from a door to the right edge of some bounds, and the row where they end. */
  #wing(
    door: Position,
    bounds: Pick<Room, 'top' | 'bottom' | 'right'>,
  ): { rooms: Room[]; row: number } {
    const random = this.#random;
    const rooms: Room[] = [];
    let { row, col: left } = door;
    while (left < bounds.right) {
      const rest = bounds.right - left;
      const isCorridor = rest === 2 || random.chance(0.25);
      const rows = isCorridor
        ? 0
        : Math.min(bounds.bottom - bounds.top, random.pick([2, 4, 4, 4, 6]));
      const top = this.#odd(Math.max(bounds.top, row - rows), Math.min(row, bounds.bottom - rows));
      const right = left + Math.min(rest, random.pick([4, 4, 6, 6, 8]));
      rooms.push({ top, left, bottom: top + rows, right, isRing: random.chance(0.7) });
      row = this.#odd(top, top + rows);
      left = right < bounds.right && random.chance(0.6) ? right + 2 : right;
      if (left > right) rooms.push(between({ row, col: right }, { row, col: left }));
    }
    return { rooms, row };
  }

  vary(design: Design): Design {
    const random = this.#random;
    const { rooms, patrols } = design;
    const grid = gridOf(design)!;
    const roll = random.fraction();
    if (roll < 0.3 || patrols.length === 0) return this.#withGuard(design, grid);
    if (roll < 0.4)
      return { ...design, rooms: [...rooms, this.#passage(grid, random.pick([1, 1, 2, 4]))] };
    if (roll < 0.5) {
      const room = random.pick(rooms);
      return {
        ...design,
        rooms: rooms.flatMap((each) => (each === room ? this.#changedRoom(room) : each)),
      };
    }
    const patrol = random.pick(patrols);
    const others = patrols.filter((each) => each !== patrol);
    if (roll < 0.65) return this.#withGuard({ ...design, patrols: others }, grid);
    return { ...design, patrols: [...others, this.#changedPatrol(patrol)] };
  }

  #changedRoom(room: Room): Room[] {
    const random = this.#random;
    if (random.chance(0.3)) return [];
    if (random.chance(0.3)) return [{ ...room, isRing: !room.isRing }];
    const side = random.pick(['top', 'left', 'bottom', 'right'] as const);
    return [{ ...room, [side]: room[side] + random.pick([-2, 2]) }];
  }

  #changedPatrol(patrol: Patrol): Patrol {
    const random = this.#random;
    if (random.chance(0.2))
      return { ...patrol, range: patrol.range === 2 ? random.pick([1, 1, 3]) : 2 };
    if (!drifts(patrol) && patrol.moves !== '') return outOfStep(patrol, random);
    const { row, col } = offsetOf(random.pick([...'UDLR']));
    return { ...patrol, row: patrol.row + row, col: patrol.col + col };
  }

  /** Adds a guard, and the floor that it needs. */
  #withGuard(design: Design, grid: Grid): Design {
    const random = this.#random;
    let range = random.pick(RANGES);
    const add = (place: Position, moves: string, ...dug: Room[]): Design => {
      if (moves.length > MAX_PATROL || (moves === '' && !this.#style.sentries)) return design;
      const patrol = { ...place, range, moves };
      const placed = moves === '' || drifts(patrol) ? patrol : outOfStep(patrol, random);
      return { ...design, rooms: [...design.rooms, ...dug], patrols: [...design.patrols, placed] };
    };
    const circle = (room: Room, ...dug: Room[]): Design =>
      add({ row: room.top, col: room.left }, roundOf(room), ...dug);

    const roll = random.fraction();
    if (this.#style.drifters && !design.patrols.some(drifts) && random.chance(0.5)) {
      const ahead = random.pick([...'UDLLRR']);
      const back = random.between(1, 3);
      return add(
        floorCell(grid, random),
        ahead.repeat(back + random.between(1, 2)) + reversed(ahead).repeat(back),
      );
    }
    if (this.#style.galleries && random.chance(0.5)) {
      range = 2;
      const gallery = this.#gallery(grid);
      return circle(gallery, gallery);
    }
    if (roll < 0.05) return add(floorCell(grid, random), '');
    if (roll < 0.35) return circle(random.pick(design.rooms));
    if (roll < 0.7) return circle(this.#straight(grid));
    const dug = this.#passage(grid, random.pick([2, 4, 4, 6]));
    return circle(dug, dug);
  }

  /** A line of floor from wall to wall. */
  #straight(grid: Grid): Room {
    const from = floorCell(grid, this.#random);
    const [one, other] = this.#random.pick(['UD', 'LR']);
    return between(lastFloor(grid, from, one!), lastFloor(grid, from, other!));
  }

  /** A corridor that begins on the floor or crosses it. */
  #passage(grid: Grid, length: number): Room {
    const random = this.#random;
    const cell = floorCell(grid, random);
    const from = { row: cell.row | 1, col: cell.col | 1 };
    const way = offsetOf(random.pick([...'UUDDLR']));
    const behind = length > 2 ? random.pick([0, 2]) : 0;
    return between(along(from, way, -behind), along(from, way, length - behind));
  }

  /** A corridor that runs beside the floor, behind a thin wall. */
  #gallery(grid: Grid): Room {
    const random = this.#random;
    const cell = floorCell(grid, random);
    const from = { row: (cell.row | 1) + random.pick([-2, 2]), col: cell.col | 1 };
    return between(from, along(from, offsetOf(random.pick([...'LR'])), random.pick([4, 6, 8])));
  }

  /** Both ends are odd, and included. */
  #odd(lowest: number, highest: number): number {
    return lowest + 2 * this.#random.between(0, (highest - lowest) / 2);
  }
}

/** The moves round a room's rim from its top left corner; in a corridor, there and back. */
function roundOf({ top, left, bottom, right }: Room): string {
  const [across, down] = [right - left, bottom - top];
  return 'R'.repeat(across) + 'D'.repeat(down) + 'L'.repeat(across) + 'U'.repeat(down);
}

function between(one: Position, other: Position): Room {
  return {
    top: Math.min(one.row, other.row),
    left: Math.min(one.col, other.col),
    bottom: Math.max(one.row, other.row),
    right: Math.max(one.col, other.col),
    isRing: false,
  };
}

function along({ row, col }: Position, way: Position, cells: number): Position {
  return { row: row + way.row * cells, col: col + way.col * cells };
}

function lastFloor(grid: Grid, from: Position, move: string): Position {
  const next = along(from, offsetOf(move), 1);
  return tileAt(grid, next.row, next.col) === FLOOR ? lastFloor(grid, next, move) : from;
}
