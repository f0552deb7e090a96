import {
  grouped,
  InputError,
  withCharacter,
  type Actor,
  type Cast,
  type Drawing,
} from '@tileturn/core';
import { MAX_GUARDS, tidyMoves, writeGuards, type Patrol } from '../guards.ts';
import type { Level } from '../level.ts';
import { PIECES, pointOf } from '../scene.ts';
import { isOn, tickAt, turnsToRepeat } from './preview.ts';
import { writeText, type Text } from './text.ts';

/** Each edit rewrites only its own guard's line. `level` has those of the guards that are on the map. */
export function castOf(text: Text, level: Level): Cast {
  const { rows, guardLines, guards } = text;
  const actors = guards.map(({ patrol }) => actorOf(patrol));
  const lineOf = (index: number): number => guards[index]!.line;
  /** A `G` in the map is an error once its guard has left. */
  const withoutMark = ({ x, y }: Actor): readonly string[] =>
    /g/i.test(rows[y]?.[x] ?? '') ? withCharacter(rows, [{ x, y }], ' ') : rows;

  return {
    piece: PIECES.guard,
    actors,
    steps: { up: 'U', down: 'D', left: 'L', right: 'R' },
    turns: () => turnsToRepeat(level),
    placesAt(turn) {
      const tick = tickAt(turn);
      let shown = 0;
      return guards.map(({ patrol }) =>
        isOn(level, patrol) ? pointOf(level.timeline.positionOf(tick, shown++)) : undefined,
      );
    },
    add(at) {
      checkCount(guards.length + 1);
      const line = lineFor({ ...at, range: 1, moves: '' });
      return writeText({ rows, guardLines: [...guardLines, line] });
    },
    change(index, change) {
      const was = actors[index]!;
      const now = { ...was, ...change };
      if (change.range !== undefined && !/^[1-9]\d{0,14}$/.test(String(change.range))) {
        throw new InputError('The range must be a whole number from 1 up.');
      }
      return writeText({
        rows: now.x === was.x && now.y === was.y ? rows : withoutMark(was),
        guardLines: guardLines.with(lineOf(index), lineFor(now)),
      });
    },
    swap(index, other) {
      const [one, two] = [lineOf(index), lineOf(other)];
      const swapped = guardLines.with(one, guardLines[two]!).with(two, guardLines[one]!);
      return writeText({ rows, guardLines: swapped });
    },
    remove: (index) =>
      writeText({
        rows: withoutMark(actors[index]!),
        guardLines: guardLines.toSpliced(lineOf(index), 1),
      }),
  };
}

/** The guards file with these actors in place of its own. Unchanged lines keep their spelling. */
export function guardLinesFor({ guardLines, guards }: Text, actors: Drawing['actors']): string[] {
  checkCount(actors.filter((actor) => actor).length);
  const lines: (string | undefined)[] = [...guardLines];
  guards.forEach(({ patrol, line }, index) => {
    const now = actors[index] && lineFor(actors[index]);
    if (now !== lineFor(actorOf(patrol))) lines[line] = now;
  });
  const added = actors.slice(guards.length).map((actor) => actor && lineFor(actor));
  return [...lines, ...added].filter((line) => line !== undefined);
}

function checkCount(guards: number): void {
  if (guards <= MAX_GUARDS) return;
  throw new InputError(`That is over the limit of ${grouped(MAX_GUARDS)} guards.`);
}

function actorOf({ row, col, range, moves }: Patrol): Actor {
  return { x: col, y: row, range, moves };
}

function lineFor({ x, y, range, moves }: Actor): string {
  return writeGuards([{ row: y, col: x, range, moves: tidyMoves(moves) }]).trimEnd();
}
