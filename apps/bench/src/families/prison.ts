// Prisons as people draw them, from the classic 16×12 up to 60×30 with 30 guards. Nothing checks
// that a level can be won or that a patrol has room, so guards bump, drift and block each other.

import type { Random } from '@tileturn/core';

type Rows = string[][];
type Cell = readonly [row: number, col: number];
type Files = [map: string, guards: string];

/** A size of map, and how many guards it has. */
export interface Plan {
  readonly height: number;
  readonly width: number;
  readonly guards: number;
}

function anyPlan(random: Random): Plan {
  const [height, width] = [random.between(12, 30), random.between(16, 60)];
  const most = Math.min(30, Math.round((height * width) / 28));
  return { height, width, guards: random.between(Math.ceil(most / 3), most) };
}

function walled({ height, width }: Plan, inside: (row: number, col: number) => boolean): Rows {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => {
      const isBorder = row === 0 || col === 0 || row === height - 1 || col === width - 1;
      return isBorder || inside(row, col) ? '#' : ' ';
    }),
  );
}

/** An open floor with pillars and short walls. */
function hall(random: Random, plan: Plan): Rows {
  const rows = walled(plan, () => false);
  for (let count = random.between(0, (plan.height * plan.width) / 45); count > 0; count--) {
    const [row, col] = [random.between(2, plan.height - 3), random.between(2, plan.width - 3)];
    const [down, across] = random.pick([
      [2, 2],
      [1, random.between(1, 8)],
      [random.between(1, 6), 1],
    ]);
    for (const line of rows.slice(row, row + down!)) line.fill('#', col, col + across!);
  }
  return rows;
}

/** Rooms made by splitting the floor again and again, with a door or two in each wall. */
function rooms(random: Random, plan: Plan): Rows {
  const rows = walled(plan, () => false);
  const smallest = random.between(3, 6);
  const doors: Cell[] = [];
  function split(top: number, left: number, bottom: number, right: number): void {
    const isUpright = right - left > 1.5 * (bottom - top);
    const [low, high, from, to] = isUpright
      ? [left, right, top, bottom]
      : [top, bottom, left, right];
    if (high - low < 2 * smallest) return;
    const at = random.between(low + smallest, high - smallest);
    const cellAt = (along: number, aside = 0): Cell =>
      isUpright ? [along, at + aside] : [at + aside, along];
    for (let along = from; along <= to; along++) rows[cellAt(along)[0]]![cellAt(along)[1]] = '#';
    for (let count = random.between(1, 2); count > 0; count--) {
      const along = random.between(from, to);
      doors.push(cellAt(along, -1), cellAt(along), cellAt(along, 1));
    }
    split(top, left, isUpright ? bottom : at - 1, isUpright ? at - 1 : right);
    split(isUpright ? top : at + 1, isUpright ? at + 1 : left, bottom, right);
  }
  split(1, 1, plan.height - 2, plan.width - 2);
  for (const [row, col] of doors) rows[row]![col] = ' ';
  return rows;
}

/** Blocks of cells with corridors one to three wide between them, some of which are walled off. */
function corridors(random: Random, plan: Plan): Rows {
  const [lane, block] = [random.between(1, 3), random.between(2, 5)];
  const pitch = lane + block;
  const isLane = (line: number): boolean => (line - 1) % pitch < lane;
  const rows = walled(plan, (row, col) => !isLane(row) && !isLane(col));
  for (let row = 1; row < plan.height - 1; row += pitch) {
    for (let col = 1 + lane; col < plan.width - 1; col += pitch) {
      if (random.chance(0.15)) for (const line of rows.slice(row, row + lane)) line[col] = '#';
    }
  }
  return rows;
}

/** Single walls dotted about. */
function rubble(random: Random, plan: Plan): Rows {
  const share = 0.2 * random.fraction();
  return walled(plan, () => random.chance(share));
}

/** To and fro, round a box, on the spot, or one of those with a step miscounted. */
function beat(random: Random): string {
  if (random.chance(0.08)) return '';
  const legs = random.chance(0.65)
    ? random.pick(['RL', 'LR', 'UD', 'DU'])
    : random.pick(['RDLU', 'DRUL', 'LURD', 'ULDR']);
  const sides = Array.from({ length: legs.length / 2 }, () =>
    random.between(1, legs.length === 2 ? 13 : 6),
  );
  const moves = [...legs].map((move, leg) => move.repeat(sides[leg % sides.length]!)).join('');
  return random.chance(0.12) ? moves.slice(1) : moves;
}

/** Moves typed at random, which nearly always drift. */
function scrawl(random: Random): string {
  return Array.from({ length: random.between(1, 12) }, () => random.pick([...'UDLR'])).join('');
}

/** Puts the player and the exit toward opposite corners, and the guards away from the player. */
function people(
  random: Random,
  rows: Rows,
  count: number,
  patrol: (random: Random) => string,
  postsByExit = 0,
): Files {
  const floor = rows.flatMap((line, row) =>
    line.flatMap((tile, col): Cell[] => (tile === ' ' ? [[row, col]] : [])),
  );
  const apart = (one: Cell, other: Cell): number =>
    Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
  const nearest = (to: Cell): Cell[] =>
    floor.toSorted((one, other) => apart(one, to) - apart(other, to));
  const corner: Cell = [random.pick([0, rows.length]), 0];
  const byCorner = nearest(corner);
  const leeway = (): number => (random.chance(0.5) ? 0 : random.between(0, floor.length >> 3));
  const [start, exit] = [byCorner[leeway()]!, byCorner.at(-1 - leeway())!];
  rows[start[0]]![start[1]] = 'P';
  rows[exit[0]]![exit[1]] = 'E';

  const isFree = (cell: Cell): boolean => cell !== exit && apart(cell, start) > 5;
  const posts = new Set([
    ...random.shuffled(nearest(exit).filter(isFree).slice(0, 12)).slice(0, postsByExit),
    ...random.shuffled(floor.filter(isFree)),
  ]);
  const guards = [...posts]
    .slice(0, count)
    .map((post) => [...post, random.pick([1, 1, 1, 2, 2, 3]), patrol(random)].join(' '));
  return [rows.map((line) => line.join('')).join('\n'), guards.join('\n')];
}

function family(
  map: (random: Random, plan: Plan) => Rows,
  patrol: (random: Random) => string,
  postsByExit?: number,
): (random: Random, plan?: Plan) => Files {
  return (random, plan = anyPlan(random)) =>
    people(random, map(random, plan), plan.guards, patrol, postsByExit);
}

export const PRISON_FAMILIES = {
  halls: family(hall, beat),
  rooms: family(rooms, beat),
  corridors: family(corridors, beat),
  'random patrols': family(rubble, scrawl),
  'watched exits': family(hall, (random) => (random.chance(0.3) ? scrawl : beat)(random), 2),
} as const;
