import assert from 'node:assert/strict';
import { joinRows, Random, type Files } from '@tileturn/core';
import { gameById } from '@tileturn/shell';
import { storeIn } from '@tileturn/shell/disk';
import { Drafts, Editing } from '@tileturn/shell/editor';
import { medians } from '../measure.ts';
import { FRAME, lag, type Suite } from '../report.ts';
import { scratchFolder } from '../scratch.ts';
import { terminalStrokes } from '../terminal-strokes.ts';

const SIDE = 1000;
/** About what a window shows. */
const VIEW = { x: 0, y: 0, width: 40, height: 30 };

/**
 * A level's first rows go through the controller that the site uses, and end with the picture of the
 * cells in view. The browser's drawing is not in those times, and saving is to disk. The terminal's rows are whole.
 */
export const editor: Suite = async function* (seed) {
  const random = new Random(seed);
  const levels: [name: string, game: string, files: Files][] = [
    ['a 1000×1000 prison with 3 guards', 'prison', prison(random, 3)],
    ['a 1000×1000 prison with 1,000 guards', 'prison', prison(random, 1000)],
    ['a 1000×1000 mario level', 'mario', mario(random)],
  ];
  for (const [name, game, files] of levels) {
    const [dragged, clicked] = [await open(game, files), await open(game, files)];
    let [steps, clicks] = [0, 0];
    const times = await medians({
      step(): void {
        // The stroke winds through rows that are free of walls, so that each step paints a cell.
        const [row, along] = [Math.floor(steps / SIDE), steps % SIDE];
        const cell = { x: row % 2 === 0 ? along : SIDE - 1 - along, y: 1 + row };
        if (steps++ === 0) dragged.press(cell);
        else dragged.moveTo(cell);
        assert.equal(shownAt(dragged, cell.x, cell.y), '#');
      },
      click(): void {
        const erasing = clicks++ % 2 === 1;
        clicked.press({ x: 5, y: 1 }, erasing);
        clicked.release();
        assert.equal(shownAt(clicked, 5, 1), erasing ? ' ' : '#');
        assert.equal(clicked.view.draft.files[0]![SIDE + 6], erasing ? ' ' : '#');
      },
      save(): void {
        clicked.rename(String(clicks++));
        clicked.flush();
        assert.equal(clicked.view.warning, undefined);
      },
    });
    dragged.close();
    clicked.close();
    yield lag(`A step of a stroke on ${name}`, times.step, FRAME, 1);
    yield lag('A whole stroke there, with its undo step', times.click, FRAME, 1);
    yield lag('Saving it, which waits for a pause', times.save, FRAME);
    yield* terminalStrokes(name, gameById(game), files);
  }
};

function shownAt({ view }: Editing, x: number, y: number): string {
  assert.equal(view.parsed.problems.length, 0);
  const left = Math.min(x, SIDE - VIEW.width);
  return view.parsed.canvas!.scene(0).look({ ...VIEW, x: left }).cells[y]![x - left]!.piece
    .character;
}

async function open(game: string, files: Files): Promise<Editing> {
  const drafts = new Drafts(storeIn(scratchFolder()));
  const draft = drafts.start({ game, title: '', files });
  // The solver has a thread of its own on the site.
  return new Editing(await gameById(game).editor(), draft, drafts, () => new Promise(() => {}));
}

/** Rows of scattered tiles. The top of the grid and every tenth row stay open. */
function scattered(random: Random, tiles: string): string[] {
  const tile = (): string => tiles[random.between(0, tiles.length - 1)]!;
  return Array.from({ length: SIDE }, (_, y) =>
    y < VIEW.height || y % 10 === 0
      ? ' '.repeat(SIDE)
      : Array.from({ length: SIDE }, tile).join(''),
  );
}

function prison(random: Random, guards: number): Files {
  const rows = scattered(random, '#    ').with(0, 'P'.padEnd(SIDE - 1) + 'E');
  const posts = Array.from({ length: guards }, (_, guard) => {
    const [row, col] = [30 + 10 * (guard % 90), 5 + 80 * Math.floor(guard / 90)];
    return `${row} ${col} 2 R R R R L L L L\n`;
  });
  return [joinRows(rows), posts.join('')];
}

function mario(random: Random): Files {
  const rows = scattered(random, `${'#'.repeat(40)}$@${' '.repeat(158)}`);
  return [joinRows(rows.with(0, '*'.padEnd(SIDE - 1) + 'I').with(-1, '#'.repeat(SIDE)))];
}
