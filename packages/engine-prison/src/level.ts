import { plural, readLines, Report, type Problem } from '@tileturn/core';
import { readGuards, writeGuards, type GuardLine, type Patrol } from './guards.ts';
import { drawGrid, readMap, tileAt, type Grid, type MapFile } from './map.ts';
import { EXIT, WALL, type Position } from './rules.ts';
import { Timeline } from './timeline/timeline.ts';

/** Marks a level as made here. Copies made by JSON or `structuredClone` lose symbols. */
export const IS_LEVEL = Symbol('prison level');

/** All that never changes. */
export interface Level extends Grid {
  readonly [IS_LEVEL]: true;
  readonly start: Position;
  readonly exit: Position;
  readonly patrols: readonly Patrol[];
  readonly timeline: Timeline;
}

export function readLevel(mapText: string, guardsText: string): Level {
  const problems: Problem[] = [];
  const mapReport = new Report('map', problems);
  const guardsReport = new Report('guards', problems);
  const mapLines = readLines(mapText, mapReport);
  const guardLines = readLines(guardsText, guardsReport);
  if (isSwapped(mapText, guardsText)) {
    mapReport.stop(
      0,
      0,
      'the two files are in the wrong order; give the map first, then the guards',
    );
  }

  if (mapLines.length === 0) mapReport.stop(0, 0, 'the map is empty');
  const map = readMap(mapLines, mapReport);
  const guards = readGuards(guardLines, guardsReport);
  const posts = checkPosts(map, guards, guardsReport);
  for (const { row, col } of map.posts) {
    if (posts.has(row * map.width + col)) continue;
    mapReport.add(
      row,
      col,
      `no guard starts on this "G"; the guards file needs a line "${row} ${col} ..."`,
    );
  }
  mapReport.throwIfAny();
  return makeLevel(
    map,
    map.start!,
    map.exit!,
    guards.map(({ patrol }) => patrol),
  );
}

function isSwapped(mapText: string, guardsText: string): boolean {
  const isMap = (text: string): boolean => !/\d/.test(text) && /p/i.test(text) && /e/i.test(text);
  return !/[#pe]/i.test(mapText) && isMap(guardsText);
}

/** Reports guards that start where none can, and returns the line of the guard in each cell. */
function checkPosts(map: MapFile, guards: GuardLine[], report: Report): Map<number, number> {
  const posts = new Map<number, number>();
  for (const { patrol, line } of guards) {
    const { row, col } = patrol;
    const cell = row * map.width + col;
    const tile = tileAt(map, row, col);
    let place: string | undefined;
    if (row < 0 || row >= map.height || col < 0 || col >= map.width) {
      place = `off the map, which has ${plural(map.height, 'row')} and ${plural(map.width, 'column')}, counted from 0`;
    } else if (tile === WALL) place = 'on a wall';
    else if (tile === EXIT) place = 'on the exit';
    else if (row === map.start?.row && col === map.start.col) place = 'on the player';
    else if (posts.has(cell)) place = `on the guard of line ${posts.get(cell)! + 1}`;
    else posts.set(cell, line);
    if (place) report.add(line, 0, `the guard at row ${row}, column ${col} is ${place}`);
  }
  return posts;
}

/** Joins parts that are known to be sound. The grid holds the exit's tile. */
export function makeLevel(
  grid: Grid,
  start: Position,
  exit: Position,
  patrols: readonly Patrol[],
): Level {
  const { width, height, tiles } = grid;
  return {
    [IS_LEVEL]: true,
    width,
    height,
    tiles,
    start,
    exit,
    patrols,
    timeline: new Timeline(grid, patrols),
  };
}

/** The files that `readLevel` reads as this level. */
export function writeLevel(level: Level): [map: string, guards: string] {
  return [`${drawGrid(level, [[level.start, 'P']]).join('\n')}\n`, writeGuards(level.patrols)];
}
