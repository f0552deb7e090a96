// The game in lines of plain text, for pipes and screen readers.

import { InputError, plural, readMoves } from '@tileturn/core';
import { typedLines } from '@tileturn/core/classic';
import type { Puzzle } from '@tileturn/shell';
import { dailyReport, randomJob, randomWins, setRandomDifficulty } from '@tileturn/shell/daily';
import {
  describePack,
  describeSkip,
  endingOf,
  nextLevel,
  standingIn,
} from '@tileturn/shell/library';
import { isPlayable, levelIn, type Pack } from '@tileturn/shell/packs';
import { Play } from '@tileturn/shell/play';
import type { ProgressStore } from '@tileturn/shell/progress';
import type { Opening } from '../input/open-for-play.ts';
import { print, remark } from '../system/output.ts';
import { runInWorker } from '../system/workers.ts';
import { moveCursor } from './scouting.ts';
import { showLevels, showTitle, showTurn, showWin } from './show.ts';
import { showHelp, viewWhen, wordsFor, type Words } from './words.ts';

export async function playPlain(opening: Opening, store: ProgressStore): Promise<void> {
  let warned: string | undefined;
  const warn = (): void => {
    if (store.warning && store.warning !== warned) remark((warned = store.warning));
  };
  warn();
  store.subscribe(warn);

  const session = new Session(opening, store);
  try {
    for await (const line of typedLines(process.stdin)) {
      const word = line.trim().toLowerCase();
      if (word === 'q' || word === 'quit' || !(await session.obey(word))) break;
    }
  } finally {
    session.close();
  }
}

/** One level, or one after another. */
class Session {
  readonly #store: ProgressStore;
  readonly #pack: Pack | undefined;
  /** Only while following a level's files. */
  readonly #stopReloading: (() => void) | undefined;
  #play!: Play;

  constructor(opening: Opening, store: ProgressStore) {
    this.#store = store;
    if (opening.kind === 'level') this.#begin(opening.puzzle, opening.moves);
    else if (opening.kind === 'reloading') {
      this.#stopReloading = opening.reloads((saved) =>
        typeof saved === 'string' ? remark(saved) : this.#begin(saved),
      );
      this.#begin(opening.puzzle);
    } else {
      const pack = (this.#pack = opening.pack);
      const first =
        standingIn(store, pack).next ?? pack.levels.find(isPlayable) ?? levelIn(pack, 1);
      print(`${pack.title}, ${describePack(pack)}`);
      showLevels({ ...pack, levels: pack.levels.filter((level) => !isPlayable(level)) }, store);
      this.#begin(first);
    }
  }

  /** False once there is nothing left to play. */
  async obey(line: string): Promise<boolean> {
    const play = this.#play;
    const [word, number] = /^(\D+) (\d+)$/.exec(line)?.slice(1) ?? [];
    const words = this.#words(Number(number));
    const name = word ? `${word} N` : line === '?' ? 'help' : line;
    try {
      if (Object.hasOwn(words, name)) await words[name]!();
      else if (/^look [udlr]+$/.test(line)) moveCursor(play, line.slice('look '.length));
      else if (line !== '') {
        for (const move of readMoves(play.game, line)) play.move(move);
        showTurn(play);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      remark(`${error.message} Type help for more.`);
    }
    return this.#play.view.status !== 'won' || this.#finishLevel();
  }

  close(): void {
    this.#stopReloading?.();
    this.#play.close();
    this.#store.flush();
  }

  #begin(puzzle: Puzzle, theirMoves = ''): void {
    this.#play?.close();
    // A script means its moves from the start, so they are a game of their own.
    const separate = !process.stdin.isTTY;
    this.#play = this.#stopReloading
      ? new Play(puzzle, runInWorker)
      : this.#store.open(puzzle, runInWorker, { separate });
    this.#play.challenge(theirMoves);
    showTitle(this.#play);
    this.#showInstructions();
    showTurn(this.#play);
  }

  async #finishLevel(): Promise<boolean> {
    const [play, pack, store] = [this.#play, this.#pack, this.#store];
    const { game, daily, random, number = 0 } = play.puzzle;
    const { par } = await viewWhen(play, (view) => view.par !== undefined);
    showWin(play);
    if (daily)
      print(
        dailyReport(store, { game, date: daily }, typeof par === 'object' ? par : undefined) ?? '',
      );
    if (random) {
      print(`That makes ${plural(randomWins(store, game), 'random win')}.\n`);
      await this.#beginRandom(random);
      return true;
    }
    if (!pack) return this.#stopReloading !== undefined;

    print('');
    const next = nextLevel(store, pack, number);
    const skip = next && describeSkip(store, pack, number, next.number);
    if (skip) print(skip);
    if (next) this.#begin(next);
    else {
      const { heading, lines } = endingOf(store, pack);
      print([heading, ...lines].join('\n'));
    }
    return next !== undefined;
  }

  async #beginRandom(difficulty: number): Promise<void> {
    const { game } = this.#play.puzzle;
    const puzzle = await runInWorker(randomJob(game, difficulty));
    setRandomDifficulty(this.#store, game, difficulty);
    this.#begin(puzzle);
  }

  /** `number` is what was typed for N. */
  #words(number = 0): Words {
    const [play, pack] = [this.#play, this.#pack];
    const { random } = play.puzzle;
    return {
      ...wordsFor(play, this.#store, number),
      ...(pack && {
        levels: () => showLevels(pack, this.#store),
        'level N': () => this.#begin(levelIn(pack, number)),
      }),
      ...(random && {
        skip: () => this.#beginRandom(random),
        'difficulty N': () => this.#beginRandom(number),
      }),
      help: () => {
        showHelp(play);
        this.#showInstructions();
      },
    };
  }

  #showInstructions(): void {
    const moves = Object.entries(this.#play.game.moves).map(([move, name]) => `${move} to ${name}`);
    print(`Type one or more moves and press Enter: ${moves.join(', ')}.`);
    print(`Or type ${Object.keys(this.#words()).join(', ')} or quit.`);
  }
}
