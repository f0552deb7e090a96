// Cutting, placing and mirroring parts of a drawing. Actors keep their index, and so their order.

import {
  findCharacter,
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

/** Lays a part over a drawing. A single piece that the drawing has stays, and is not doubled. */
export function placed(
  under: Drawing,
  part: Drawing,
  at: Point,
  singles: readonly Piece[],
): Drawing {
  let rows = overwritten(under.rows, part.rows, at);
  for (const { character } of singles) {
    const own = findCharacter(under.rows, character);
    if (!own) continue;
    const copy = findCharacter(part.rows, character);
    if (copy) rows = withCharacter(rows, [{ x: at.x + copy.x, y: at.y + copy.y }], ' ');
    rows = withCharacter(rows, [own], character);
  }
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

function overwritten(rows: readonly string[], part: readonly string[], at: Point): string[] {
  return rows.map((row, y) => {
    const text = part[y - at.y];
    return text === undefined
      ? row
      : row.slice(0, at.x).padEnd(at.x) + text + row.slice(at.x + text.length);
  });
}
