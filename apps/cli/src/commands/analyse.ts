import {
  cellsInView,
  grouped,
  samePoint,
  type Analysis,
  type Game,
  type Point,
} from '@tileturn/core';
import { nameOf, type Explanation } from '@tileturn/shell/analysis';
import { runJob } from '@tileturn/shell/jobs';
import { openLevel } from '../input/level.ts';
import { chalk } from '../system/colours.ts';
import { EXIT, print, type Format } from '../system/output.ts';
import { withProgress } from '../system/search-progress.ts';

/** One kind of mark on the board. */
interface Mark {
  readonly sign: string;
  readonly colour: 'cyan' | 'yellow' | 'magenta' | 'red';
  readonly meaning: string;
  readonly cells: readonly (Point & { readonly detail?: string })[];
}

/** The places of a mark that are also given in words. */
const MOST_LISTED = 8;

export async function analyse(words: string[], { json }: Format): Promise<void> {
  const { game, start } = await openLevel(words);
  const analysis = json ? (await game.search()).analyse(start) : await explain(game, start);
  if (json) print(JSON.stringify(analysis));
  process.exitCode = EXIT[analysis.allCoins === 'gave-up' ? 'gave-up' : analysis.result];
}

async function explain(game: Game, start: unknown): Promise<Analysis> {
  const explanation = await withProgress((onProgress) =>
    runJob({ kind: 'explain', game: game.id, files: game.files(start) }, undefined, (report) => {
      if ('states' in report) onProgress(report);
    }),
  );
  const [trail, ...marks] = marksOf(game, explanation);
  const board = game.render(start).map((row) => [...row]);
  // The trail leaves pieces in sight; the other marks stand for what they cover.
  draw(board, { ...trail, cells: trail.cells.filter(({ x, y }) => board[y]?.[x] === ' ') });
  for (const mark of marks) draw(board, mark);

  const legend = [
    ...(trail.cells.length > 1 ? [`${signOf(trail)}  ${trail.meaning}`] : []),
    ...marks.filter(({ cells }) => cells.length > 0).map((mark) => listPlaces(game, mark)),
  ];
  const paragraphs = [
    board.map((row) => row.join('').trimEnd()),
    explanation.notes.map(({ text }) => text),
    legend,
  ];
  print(paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n'));
  return explanation.analysis!;
}

/** The first is the route or, where there is none, how far the player can get. */
function marksOf(game: Game, explanation: Explanation): [Mark, ...Mark[]] {
  const { route, reach, traps, idle, lostCoins, blockers } = explanation;
  const enemy = nameOf(game, 'enemy');
  const reached = reach.flatMap((strip) => cellsInView(strip, (x, y) => ({ x, y })).flat());
  const wrongMoves = traps.map(({ turn, from, move }) => ({
    ...from,
    // The mark hides the player, if it is on the start.
    detail: `${samePoint(from, route[0]!) ? ' (the start)' : ''}: do not ${game.moves[move]} on move ${turn + 1}`,
  }));
  return [
    reach.length > 0
      ? { sign: '.', colour: 'cyan', meaning: 'where the player can get', cells: reached }
      : { sign: '.', colour: 'cyan', meaning: 'the route', cells: route },
    { sign: '!', colour: 'red', meaning: 'point of no return', cells: wrongMoves },
    { sign: 'z', colour: 'magenta', meaning: `idle ${enemy}`, cells: idle },
    { sign: 'x', colour: 'yellow', meaning: 'coin that no win holds', cells: lostCoins },
    { sign: 'X', colour: 'red', meaning: `${enemy} that prevents a win`, cells: blockers },
  ];
}

function draw(board: string[][], mark: Mark): void {
  const sign = signOf(mark);
  for (const { x, y } of mark.cells) board[y]![x] = sign;
}

function signOf({ sign, colour }: Mark): string {
  return chalk[colour](sign);
}

function listPlaces(game: Game, mark: Mark): string {
  const { meaning, cells } = mark;
  const places = cells
    .slice(0, MOST_LISTED)
    .map((cell) => game.cellName(cell) + (cell.detail ?? ''));
  if (cells.length > MOST_LISTED) places.push(`and ${grouped(cells.length - MOST_LISTED)} more`);
  return [`${signOf(mark)}  ${meaning}`, ...places].join('\n     ');
}
