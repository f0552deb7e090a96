import { namingFiles } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { readLevel } from '../level.ts';
import { drawGrid } from '../map.ts';
import { offsetOf, playerMayEnter, type Position } from '../rules.ts';
import { Guard, tileIn } from './guard.ts';

export class GameMap {
  /** Walls, floor and the exit. Callers can move the guards, so people are drawn in only as needed. */
  readonly #grid: string[][];
  readonly #guards: Guard[];
  readonly #exit: Position;
  #player: Position;

  /** Throws an error that names the file and the cause if either is unreadable or wrong. */
  constructor(mapFile: string, guardFile: string) {
    const level = namingFiles({ map: mapFile, guards: guardFile }, () =>
      readLevel(readTextFile(mapFile), readTextFile(guardFile)),
    );
    this.#grid = drawGrid(level, []).map((row) => [...row]);
    this.#guards = level.patrols.map(
      ({ row, col, range, moves }) => new Guard(row, col, range, moves),
    );
    this.#exit = level.exit;
    this.#player = level.start;
  }

  /** A copy of the grid as it stands. `P` hides `E`. */
  getGrid(): string[][] {
    return this.#withPeople((grid) => grid.map((row) => [...row]));
  }

  getGuards(): Guard[] {
    return [...this.#guards];
  }

  /** Moves the player `U`, `D`, `L` or `R`, unless a wall, a guard or the edge is in the way. */
  updatePlayer(direction: string): void {
    const offset = offsetOf(direction.toUpperCase());
    const row = this.#player.row + offset.row;
    const col = this.#player.col + offset.col;
    if (this.#withPeople((grid) => playerMayEnter(tileIn(grid, row, col))))
      this.#player = { row, col };
  }

  /** Has each guard take its next move, in file order. */
  updateGuards(): void {
    this.#withPeople((grid) => {
      for (const guard of this.#guards) {
        const before = guard.getLocation();
        const after = guard.move(grid);
        this.#draw(before, ' ');
        this.#draw(after, 'G');
      }
    });
  }

  playerWins(): boolean {
    return this.#player.row === this.#exit.row && this.#player.col === this.#exit.col;
  }

  playerLoses(): boolean {
    return this.#guards.some((guard) => guard.enemyInRange(this.#player.row, this.#player.col));
  }

  #withPeople<T>(use: (grid: string[][]) => T): T {
    const player = [this.#player.row, this.#player.col] as const;
    for (const guard of this.#guards) this.#draw(guard.getLocation(), 'G');
    this.#draw(player, 'P');
    const result = use(this.#grid);
    for (const guard of this.#guards) this.#draw(guard.getLocation(), ' ');
    this.#draw(player, this.playerWins() ? 'E' : ' ');
    return result;
  }

  #draw([row, col]: readonly [number, number], tile: string): void {
    this.#grid[row]![col] = tile;
  }
}
