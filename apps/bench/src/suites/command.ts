import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { LIMITS } from '@tileturn/core';
import { gameById, GAMES } from '@tileturn/shell';
import { COMMAND } from '../built.ts';
import { idling, SCALED, solutionOf } from '../levels.ts';
import { medians } from '../measure.ts';
import { lag, megabytes, type Row } from '../report.ts';
import { saveLevel, scratchFolder } from '../scratch.ts';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** With no environment: settings such as NODE_EXTRA_CA_CERTS slow every start, and would flatter us. */
function node(words: string[], expected: RegExp, input = ''): string {
  const { stdout, stderr } = spawnSync(process.execPath, words, {
    input,
    encoding: 'utf8',
    env: {},
  });
  assert.match(stdout, expected, stderr);
  return stderr;
}

async function besideBareNode(
  what: string,
  words: string[],
  expected: RegExp,
  input?: string,
): Promise<Row> {
  const { ours, bare } = await medians(
    { ours: () => node([COMMAND, ...words], expected, input), bare: () => node(['-e', '0'], /^$/) },
    { iterations: 20 },
  );
  return lag(`\`tileturn ${what}\``, ours, ['`node -e 0`', bare], 3);
}

/** Whole processes, from start to exit. */
export async function* command(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const files = SCALED[game.id]!(seed, 1);
    const level = [game.id, ...saveLevel(game, files)];
    const start = game.load(...files);
    const moves = await solutionOf(game, start);
    yield besideBareNode(`solve ${game.id}`, ['solve', ...level], new RegExp(`^${moves}\n`));
    yield besideBareNode(`replay ${game.id}`, ['replay', ...level, '--moves', moves], /Won/);
    if (game === gameById('mario')) {
      yield besideBareNode(
        'classic',
        ['classic', level[1]!],
        /Congratulations/,
        [...moves].join('\n'),
      );
    }

    const replay = ['--import', REPORT_PEAK, COMMAND, 'replay', ...level, '--moves', '-', '--json'];
    const peak = node(replay, /"turns":1000000/, idling(game, start, LIMITS.replayMoves));
    yield megabytes(`A ${game.id} replay of 1,000,000 moves`, Number(peak) * 1024, 256);
  }

  const checkOf = (count: number): (() => unknown) => {
    const folder = scratchFolder();
    for (let index = 0; index < count; index++) {
      const game = GAMES[index % GAMES.length]!;
      saveLevel(game, SCALED[game.id]!(`${seed}${index}`, 1), folder);
    }
    return () => node([COMMAND, 'check', folder], new RegExp(`${count} solved`));
  };
  const { few, many } = await medians({ few: checkOf(60), many: checkOf(600) });
  yield lag('`tileturn check DIR`, 600 levels', many, ['60 levels', few], 10);
}
