import assert from 'node:assert/strict';
import { replay, type Game } from '@tileturn/core';
import * as classicMario from '@tileturn/engine-mario/classic';
import * as prison from '@tileturn/engine-prison';
import { GameMap } from '@tileturn/engine-prison/classic';
import { GAMES, makePuzzle, type Puzzle } from '@tileturn/shell';
import { runJob } from '@tileturn/shell/jobs';
import { Play } from '@tileturn/shell/play';
import { crowd, CROWD_PATROLS, idling, SCALED, solutionOf } from '../levels.ts';
import { medians } from '../measure.ts';
import { lag, type Row } from '../report.ts';
import { saveLevel } from '../scratch.ts';

/** A job that must read ten times as much may take this many times as long; one that need not, twice. */
const LINEAR = 12;
const CONSTANT = 2;

interface Sample {
  readonly game: Game;
  readonly files: string[];
  readonly paths: string[];
  readonly start: unknown;
  readonly solution: string;
  readonly puzzle: Puzzle;
}

/** Sets up on a sample, and gives the work to be timed and how many units that is. */
type Job = (sample: Sample) => [work: () => unknown, units: number];

const JOBS: [what: string, growth: number, job: Job][] = [
  ['`load`', LINEAR, ({ game, files }) => [() => game.load(...files), 1]],
  [
    '`step` and `replay`, a move',
    CONSTANT,
    ({ game, start, solution }) => [
      () => assert(game.status(replay(game, start, solution).state) === 'won'),
      solution.length,
    ],
  ],
  [
    'undo and redo, in a game ten times as long too',
    CONSTANT,
    ({ game, start, solution, puzzle }) => {
      const play = new Play(puzzle, runJob);
      for (const move of idling(game, start, 20 * solution.length)) play.move(move);
      const work = (): void => {
        for (const command of ['undo', 'redo'] as const)
          for (let turn = 0; turn < 256; turn++) play.handle(command);
        assert.equal(play.view.turn, 20 * solution.length);
      };
      return [work, 512];
    },
  ],
  [
    'a turn through the classic API',
    LINEAR,
    (sample) => [CLASSIC_GAMES[sample.game.id]!(sample), sample.solution.length],
  ],
];

const CLASSIC_GAMES: Readonly<Record<string, (sample: Sample) => () => void>> = {
  mario:
    ({ paths, solution }) =>
    () => {
      const silent = (): void => {};
      let level = classicMario.loadLevel(paths[0]!);
      let position: classicMario.Position = [0, 1];
      let tile = ' ';
      for (const move of solution) {
        if (move === 'a') level = classicMario.attack(level, position, silent);
        else
          [tile, level] = classicMario.tileStatus(
            level,
            (position = classicMario.move(level, position, move)),
            silent,
          );
      }
      assert.equal(tile, 'I');
    },
  prison:
    ({ paths, solution }) =>
    () => {
      const map = new GameMap(paths[0]!, paths[1]!);
      for (const move of solution) {
        map.updatePlayer(move);
        map.updateGuards();
        assert(!map.playerLoses());
      }
      assert(map.playerWins());
    },
};

export async function* scaling(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const [usual, large] = await Promise.all(
      [1, 10].map((times) => sampleOf(game, SCALED[game.id]!(seed, times))),
    );
    for (const [what, growth, job] of JOBS) {
      const [[small, smallUnits], [big, bigUnits]] = [job(usual!), job(large!)];
      const times = await medians({ small, big }, { time: 300 });
      yield lag(
        `${game.id} at ten times the size: ${what}`,
        times.big / bigUnits,
        ['usual size', times.small / smallUnits],
        growth,
      );
    }
  }

  for (const [name, patrol] of Object.entries(CROWD_PATROLS)) {
    const [few, many] = [3, 1000].map((guards) => coldTurn(crowd(seed, guards, patrol)));
    const what = `A prison turn that nobody has computed, 1,000 guards with ${name}`;
    yield lag(what, many!, ['3 guards', few!], 10);
  }
}

const COLD_TURNS = 1_000_000;

/** The mean time of a turn as a level just loaded is replayed: the better of two runs. */
function coldTurn(files: [string, string]): number {
  const moves = 'U'.repeat(COLD_TURNS);
  const times = [0, 1].map(() => {
    const start = prison.load(...files);
    gc!();
    const began = performance.now();
    assert.equal(prison.status(replay(prison, start, moves).state), 'playing');
    return performance.now() - began;
  });
  return Math.min(...times) / COLD_TURNS;
}

async function sampleOf(game: Game, files: string[]): Promise<Sample> {
  const start = game.load(...files);
  const solution = await solutionOf(game, start);
  const par = { shortest: solution.length, perfect: solution.length, coins: 0 };
  return {
    game,
    files,
    paths: saveLevel(game, files),
    start,
    solution,
    puzzle: { ...makePuzzle(game, files, 'Sample'), par },
  };
}
