import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { grouped, type Game } from '@tileturn/core';
import { gameById, GAMES } from '@tileturn/shell';
import { runJob } from '@tileturn/shell/jobs';
import { COMMAND } from '../built.ts';
import { drawnLevels } from '../families/index.ts';
import { LARGEST, SCALED, solutionOf } from '../levels.ts';
import { figure, megabytes, type Row } from '../report.ts';
import { saveLevel, scratchFolder } from '../scratch.ts';

const STATES = 400_000;
/** In MiB: the JavaScript heap, and all that the process may write to, used or not. */
const CAP = { heap: 400, data: 768 };

export async function* memory(seed: string): AsyncIterable<Row> {
  yield* keptStates(seed);
  yield* ceilings(seed);
}

/** The whole command, under a cap that the system enforces. */
async function* ceilings(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const hardest = await hardestOf(game, drawnLevels(game, seed, 600));
    const hinted = peakOf(['play', game.id, ...saveLevel(game, hardest)], 'hint\n');
    yield megabytes(`Play with a hint, hardest of 600 drawn ${game.id} levels`, hinted, 256);
    const largest = peakOf(['check', game.id, ...saveLevel(game, LARGEST[game.id]!(seed))]);
    yield megabytes(`Check a ${game.id} level of 1,000,000 cells`, largest, 512);
  }
  const mario = gameById('mario');
  for (const [count, limit] of [
    [100, 256],
    [20_000, 512],
  ] as const) {
    const paths = saveLevel(mario, [towers(count)]);
    const peak = peakOf(['solve', 'mario', ...paths, '--all-coins']);
    yield megabytes(
      `Spend a whole budget on a mario level with ${grouped(4 * count)} coins`,
      peak,
      limit,
    );
  }
}

/** The level whose par takes the longest to find. */
async function hardestOf(game: Game, levels: readonly string[][]): Promise<string[]> {
  const times: number[] = [];
  for (const files of levels) {
    const began = performance.now();
    await runJob({ kind: 'best', game: game.id, files });
    times.push(performance.now() - began);
  }
  return levels[times.indexOf(Math.max(...times))]!;
}

/** Towers in a row, each with coins on its deck and at its foot: too many for the solver. */
function towers(count: number): string {
  const tower = ['        ', '  $   $ ', ' ###### ', '   #    ', ' $ # $  '];
  const rows = tower.map((row, y) => row.repeat(count) + (y === tower.length - 1 ? ' I' : ''));
  return [...rows, '#'.repeat(8 * count + 2)].join('\n');
}

/** The most memory, in bytes, that the command holds. Fails if the command does. */
function peakOf(words: readonly string[], input = ''): number {
  const report = 'process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const node = [
    process.execPath,
    `--max-old-space-size=${CAP.heap}`,
    `--import=data:text/javascript,${report}`,
  ];
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', `ulimit -d ${CAP.data * 1024} && exec "$@"`, 'sh', ...node, COMMAND, ...words],
    {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { ...process.env, TILETURN_HOME: scratchFolder() },
    },
  );
  assert([0, 1, 3].includes(status!), stderr);
  const [, kilobytes] = [...stderr.matchAll(/peak (\d+)/g)].at(-1)!;
  return Number(kilobytes) * 1024;
}

/** What a bot pays for each state that it keeps. */
async function* keptStates(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const bytes: number[] = [];
    for (const files of [SCALED[game.id]!(seed, 1), LARGEST[game.id]!(seed)]) {
      const start = game.load(...files);
      bytes.push(bytesPerState(game, start, await solutionOf(game, start)));
    }
    const [usual, largest] = bytes as [number, number];
    yield {
      what: `A kept ${game.id} state, on 1,000,000 cells`,
      ours: `${figure(largest)} bytes`,
      baseline: `usual size ${figure(usual)} bytes`,
      ratio: largest / usual,
      target: { atMost: 2 },
    };
  }
}

function bytesPerState(game: Game, start: unknown, solution: string): number {
  const kept = Array<unknown>(STATES).fill(start);
  const before = heapInUse();
  for (let index = 0; index < STATES; index++) {
    const turn = index % solution.length;
    kept[index] = game.step(turn === 0 ? start : kept[index - 1], solution[turn]!);
  }
  const bytes = (heapInUse() - before) / STATES;
  assert.equal(game.status(kept[solution.length - 1]), 'won');
  return bytes;
}

function heapInUse(): number {
  // What a weak map held goes only in a second round.
  gc!();
  gc!();
  return process.memoryUsage().heapUsed;
}
