import { USUAL_START, type Level, type Position } from './level.ts';
import { startOf, terrain, type State } from './state.ts';

/** The board from the top row down, at full width, with `*` on the player. */
export function render(state: State): string[] {
  return drawRows(state, state);
}

export function drawRows(state: State, star?: Position): string[] {
  const { width, height } = state.level;
  const rows: string[] = [];
  for (let y = height - 1; y >= 0; y--) {
    let row = '';
    for (let x = 0; x < width; x++) {
      row += x === star?.x && y === star.y ? '*' : String.fromCharCode(terrain.tileAt(state, x, y));
    }
    rows.push(row);
  }
  return rows;
}

/** The file that `readLevel` reads as this level. The usual start is left unmarked, as originals are. */
export function writeLevel(level: Level): string {
  const { start } = level;
  const usual = start.x === USUAL_START.x && start.y === USUAL_START.y;
  return drawRows(startOf(level), usual ? undefined : start)
    .map((row) => `${row.trimEnd()}\n`)
    .join('');
}
