// Cutting, placing and mirroring parts of a drawing. Actors keep their index, and so their order.

import {
  findCharacter,
  InputError,
  inView,
  sizeOfRows,
  withCharacter,
  type Canvas,
  type Cast,
  type Drawing,
  type Piece,
  type Point,
  type View,
} from '@tileturn/core';
import { characterAt } from '../cells.ts';
import { sharedCell } from './landmarks.ts';

export type Axis = 'across' | 'down';

export function drawingOf({ rows, cast }: Canvas): Drawing {
  return { rows, actors: cast?.actors ?? [] };
}

/** What lies in an area, counted from its corner. Every row has the area's width. */
export function partOf({ rows, actors }: Drawing, area: View): Drawing {
  const { x, y, width, height } = area;
  return {
    rows: rows.slice(y, y + height).map((row) => row.slice(x, x + width).padEnd(width)),
    actors: actors.map((actor) =>
      actor && inView(area, actor) ? { ...actor, x: actor.x - x, y: actor.y - y } : undefined,
    ),
  };
}

/** All but what lies in an area. */
export function restOf({ rows, actors }: Drawing, area: View): Drawing {
  return {
    rows: overwritten(rows, Array<string>(area.height).fill(' '.repeat(area.width)), area),
    actors: actors.map((actor) => (actor && inView(area, actor) ? undefined : actor)),
  };
}

/** A part as new to a drawing: its actors come after those that are there. */
export function asAddedTo({ actors }: Drawing, part: Drawing): Drawing {
  return { ...part, actors: [...actors.map(() => undefined), ...part.actors] };
}

/** A part less the single pieces that the drawing has already. */
export function withoutDoubles(under: Drawing, part: Drawing, singles: readonly Piece[]): Drawing {
  const present = singles.filter(({ character }) => findCharacter(under.rows, character));
  const doubles = cellsOf(part.rows, present);
  return { ...part, rows: withCharacter(part.rows, doubles, ' ') };
}

/**
 * Lays a part over a drawing, round the `kept` pieces that lie there. Throws an `InputError` if two
 * different ones would meet, as one of them would be lost.
 */
export function placed(under: Drawing, part: Drawing, at: Point, kept: readonly Piece[]): Drawing {
  const covered = partOf(under, { ...at, ...sizeOfRows(part.rows) }).rows;
  let top = part.rows;
  for (const piece of kept) {
    const cells = cellsOf(covered, [piece]);
    const isOn = ({ character }: Piece): boolean =>
      cells.some((cell) => characterAt(part.rows, cell) === character);
    const rival = kept.find((other) => other !== piece && isOn(other));
    if (rival) throw new InputError(sharedCell(rival, piece));
    top = withCharacter(top, cells, piece.character);
  }
  const rows = overwritten(under.rows, top, at);
  const length = Math.max(under.actors.length, part.actors.length);
  const actors = Array.from({ length }, (_, index) => {
    const actor = part.actors[index];
    return actor ? { ...actor, x: at.x + actor.x, y: at.y + actor.y } : under.actors[index];
  });
  return { rows, actors };
}

/** Patrols are mirrored too. */
export function mirrored({ rows, actors }: Drawing, axis: Axis, steps?: Cast['steps']): Drawing {
  const { width, height } = sizeOfRows(rows);
  const across = axis === 'across';
  const [one, other] = across ? [steps?.left, steps?.right] : [steps?.up, steps?.down];
  const opposite = (step: string): string => (step === one ? other! : step === other ? one! : step);
  return {
    rows: across ? rows.map((row) => [...row].reverse().join('')) : rows.toReversed(),
    actors: actors.map(
      (actor) =>
        actor && {
          ...actor,
          ...(across ? { x: width - 1 - actor.x } : { y: height - 1 - actor.y }),
          moves: [...actor.moves].map(opposite).join(''),
        },
    ),
  };
}

function cellsOf(rows: readonly string[], pieces: readonly Piece[]): Point[] {
  const characters = new Set(
    pieces.flatMap(({ character }) => [character, character.toLowerCase()]),
  );
  const cells: Point[] = [];
  for (const character of characters) {
    rows.forEach((row, y) => {
      for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1))
        cells.push({ x, y });
    });
  }
  return cells;
}

function overwritten(rows: readonly string[], part: readonly string[], at: Point): string[] {
  return rows.map((row, y) => {
    const text = part[y - at.y];
    return text === undefined
      ? row
      : row.slice(0, at.x).padEnd(at.x) + text + row.slice(at.x + text.length);
  });
}
