import { History, type Game, type Input, type Point, type Scene } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { Observable } from '../observable.ts';
import type { Puzzle } from '../puzzle.ts';
import { Attempts, type SavedAttempts } from './attempts.ts';
import { Hints } from './hints.ts';
import { repeats, type Command } from './keys.ts';
import { eventMessage, plainMessage, type Message } from './messages.ts';
import { Playback } from './playback.ts';
import {
  describeChallenge,
  describeWin,
  resultOf,
  runOf,
  starsWithin,
  type Run,
} from './results.ts';
import { Scouting } from './scouting.ts';
import { describeSurroundings } from './spoken/surroundings.ts';
import { turnedGame, turnedLesson } from './turned.ts';
import type { PlayView } from './view.ts';
import { planWalk } from './walk.ts';

const AT_A_RESTART = {
  undo: plainMessage('This attempt began here. Undo once more for the one before.'),
  redo: plainMessage('This attempt ended here. Redo once more for the next.'),
};

/** The controller of one level in play, for every front end. */
export class Play extends Observable {
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly #start: unknown;
  readonly #attempts: Attempts;
  readonly #hints: Hints;
  readonly #scouting = new Scouting(() => {
    const { state, turn } = this.#shown;
    return { game: this.#seen, scene: this.#seen.scene(state), turn };
  });
  /** The game as the player sees it: itself, or with its board turned. */
  #seen: Game;
  #playback: Playback | undefined;
  #theirs: Run | undefined;
  /** Said of the last command, until the next. */
  #notice: Message | undefined;
  #view: PlayView | undefined;

  constructor(puzzle: Puzzle, run: Runner, saved?: SavedAttempts) {
    super();
    this.puzzle = puzzle;
    const game = (this.#seen = this.game = gameById(puzzle.game));
    this.#start = game.load(...puzzle.files);
    const attempts = (this.#attempts = new Attempts(game, this.#start, saved));
    this.#hints = new Hints({
      game: () => this.#seen,
      puzzle,
      run,
      attempts,
      onChange: () => this.notify(),
    });
  }

  get view(): PlayView {
    return (this.#view ??= this.#makeView());
  }

  /** The player's own moves, from the start to where they stand. */
  get moves(): string {
    return this.#attempts.moves;
  }

  /** All the moves that are being watched, if any are. */
  get watchedMoves(): string | undefined {
    return this.#playback?.history.moves();
  }

  /** The coins that the player holds. */
  get score(): number {
    return this.game.coins?.(this.#own.state).held ?? 0;
  }

  /** The board on show, in the classic characters. */
  render(): string[] {
    return this.game.render(this.#shown.state);
  }

  /** The board on show, in words that follow `view.message`. */
  describe(): string {
    const { message, scene } = this.view;
    return message?.detail ?? describeSurroundings(this.#seen, scene);
  }

  save(): SavedAttempts {
    return this.#attempts.save();
  }

  /**
   * False if the command is left to the front end, as `back` and `confirm` mostly are. `held` is
   * for a key that repeats because it is held down.
   */
  handle(command: Command, held = false): boolean {
    if (held && !repeats(command)) return true;
    const notice = this.#notice;
    this.#notice = undefined;
    if (
      this.#steerAnywhere(command) ||
      this.#steerPlayback(command) ||
      this.#steerCursor(command) ||
      this.#steerGame(command, held)
    ) {
      this.notify();
      return true;
    }
    this.#notice = notice;
    return false;
  }

  /** Makes a move by its character, as typed in plain play. */
  move(move: string): void {
    this.#play(move);
    this.notify();
  }

  /**
   * Walks the plain way to a cell, and stops before a fatal step. One undo takes it all back.
   * Returns the scene after each step, for a front end to animate.
   */
  walkTo(cell: Point): readonly Scene[] {
    if (this.#playback || !this.#playing) return [];
    const { moves, scenes, notice } = planWalk(this.#seen, this.#own.state, cell);
    this.#play(moves);
    this.#notice = notice;
    this.notify();
    return scenes;
  }

  /** Shows the route of the guard with this number, or hides it if it is on show. */
  toggleRoute(number: number): void {
    this.#notice = this.#scouting.toggleRoute(number);
    this.notify();
  }

  /** Shows the route of the guard with this number, or none if there is no such guard. */
  showRoute(number: number): void {
    this.#notice = this.#scouting.showRoute(number);
    this.notify();
  }

  /** Explores a cell, with no move made. */
  pointAt(cell: Point): void {
    this.#scouting.pointAt(cell);
    this.#notice = undefined;
    this.notify();
  }

  /** Turns the board a quarter, or back. Inputs and words turn with it, and stored moves do not. */
  setTurned(turned: boolean): void {
    if (turned === this.view.turned) return;
    this.#seen = turned ? turnedGame(this.game, this.view.scene.height) : this.game;
    this.#leaveTurn();
    this.notify();
  }

  /** Goes to a turn on the timeline. Nothing is lost until a new move is made. */
  seek(turn: number): void {
    this.#leaveTurn();
    this.#playback?.pause();
    this.#shown.seek(turn);
    this.notify();
  }

  /** Shows moves from the start, leaving the player's own game as it is. */
  watch(moves: string, caption = 'Watching a replay.'): void {
    this.#stopWatching();
    this.#leaveTurn();
    const history = new History(this.game, this.#start, moves);
    this.#playback = new Playback(history, caption, () => this.notify());
    this.notify();
  }

  /** Takes the moves that came with a link: to watch and, if they win, to beat. */
  challenge(moves: string): void {
    this.#theirs = moves ? runOf(this.game, this.#start, moves) : undefined;
    this.notify();
  }

  /** Ends all searches and timers. */
  close(): void {
    this.#hints.close();
    this.#playback?.pause();
  }

  protected override notify(): void {
    this.#view = undefined;
    super.notify();
  }

  get #own(): History<unknown> {
    return this.#attempts.history;
  }

  get #shown(): History<unknown> {
    return this.#playback?.history ?? this.#own;
  }

  get #playing(): boolean {
    return this.game.status(this.#own.state) === 'playing';
  }

  #steerAnywhere(command: Command): boolean {
    if (command === 'routes') {
      this.#notice = this.#scouting.nextRoute();
    } else if (command === 'theirs' && this.#theirs) {
      this.watch(this.#theirs.moves, "Watching the sender's moves.");
    } else return false;
    return true;
  }

  #steerPlayback(command: Command): boolean {
    const playback = this.#playback;
    if (!playback) return false;
    const { turn } = playback.history;
    if (command === 'act' || command === 'confirm') playback.toggle();
    else if (command === 'left' || command === 'undo' || command === 'earlier') this.seek(turn - 1);
    else if (command === 'right' || command === 'redo' || command === 'later') this.seek(turn + 1);
    else if (command === 'restart') this.seek(0);
    else if (command === 'back' || command === 'solution') this.#stopWatching();
    else return ['up', 'down', 'checkpoint', 'hint', 'explore'].includes(command);
    return true;
  }

  #steerCursor(command: Command): boolean {
    const scouting = this.#scouting;
    if (command !== 'explore') return (this.#notice = scouting.steer(command)) !== undefined;
    if (scouting.cursor) scouting.leaveTurn();
    else if (!this.view.stars) this.#notice = scouting.explore();
    return true;
  }

  #steerGame(command: Command, held: boolean): boolean {
    switch (command) {
      case 'up':
      case 'down':
      case 'left':
      case 'right':
      case 'act':
      case 'checkpoint':
        this.#press(command);
        break;
      case 'undo':
      case 'redo':
      case 'restart':
        this.#leaveTurn();
        if (held && command !== 'restart' && this.#attempts.wouldCrossRestart(command))
          this.#notice = AT_A_RESTART[command];
        else this.#attempts[command]();
        break;
      case 'later':
      case 'earlier': {
        const turns = this.#scouting.ahead + (command === 'later' ? 1 : -1);
        if (this.#playing) this.#scouting.lookAhead(turns);
        break;
      }
      case 'hint':
        this.#scouting.leaveTurn();
        if (!this.view.stars) this.#hints.askForHint();
        break;
      case 'solution':
        this.#scouting.leaveTurn();
        this.#hints.askForSolution((moves, proved) => this.#showSolution(moves, proved));
        break;
      case 'confirm': {
        const { rewindTo } = this.view;
        if (rewindTo === undefined) return false;
        this.seek(rewindTo);
        break;
      }
      case 'back':
        if (this.#hints.searching) this.#hints.forget();
        else if (this.#scouting.active) this.#scouting.stop();
        else return false;
        break;
      default:
        return false;
    }
    return true;
  }

  #press(input: Input): void {
    if (!this.#playing) return;
    const answer = this.#seen.moveFor(this.#own.state, input);
    if ('move' in answer) this.#play(answer.move);
    else this.#notice = plainMessage(answer.refusal);
  }

  #play(moves: string): void {
    this.#stopWatching();
    for (const move of moves) this.#leaveTurn(move);
    this.#attempts.play(moves);
    if (this.game.status(this.#own.state) === 'won') this.#hints.retryPar();
  }

  /** Drops what was true only of the turn that the player is leaving. */
  #leaveTurn(move?: string): void {
    this.#hints.forget(move);
    this.#scouting.leaveTurn();
    this.#notice = undefined;
  }

  #stopWatching(): void {
    this.#playback?.pause();
    this.#playback = undefined;
  }

  #showSolution(moves: string, proved: boolean): void {
    this.#attempts.markHelped();
    // A board that looks fresh afterwards is fresh.
    if (this.#own.turn === 0) this.#attempts.restart();
    this.watch(
      moves,
      proved ? 'Watching the solution.' : 'Watching a win that is not proved the best.',
    );
  }

  #makeView(): PlayView {
    const { game } = this;
    const { state, turn, length } = this.#shown;
    const status = game.status(state);
    const { scene, ahead, route, cursor } = this.#scouting.view;
    const turned = this.#seen !== game;
    const { canUndo, canRedo, hinted } = this.#attempts;
    const { par, advice, searching } = this.#hints;
    const won = game.status(this.#own.state) === 'won';
    const win = won ? { moves: this.moves, score: this.score, won, hinted } : undefined;
    const stars = win && resultOf(win, par).stars;
    // A fatal move has to be undone, so it does not count.
    const fewestTurns = this.#own.turn + (this.#playing ? 1 : 0);
    const hint = ahead === 0 && !cursor ? advice : undefined;
    const event = eventMessage(scene, status, this.#playback !== undefined);
    const challenge = this.#theirs?.won ? describeChallenge(this.#theirs, par) : undefined;
    const lesson = par === 'unsolvable' ? 'This level cannot be won.' : this.puzzle.lesson;
    return {
      scene,
      status,
      turn,
      length,
      canUndo,
      canRedo,
      landings: (status === 'playing' && scene.landings?.()) || [],
      ahead,
      route,
      cursor,
      turned,
      par,
      stars,
      outcome: win && describeWin(win, par, this.#theirs),
      starsPossible: stars ?? starsWithin(fewestTurns, hinted, par),
      hinted,
      message:
        this.#notice ?? this.#hints.notice ?? this.#scouting.message ?? hint?.message ?? event,
      intro:
        this.#playback?.caption ?? challenge ?? (turned && lesson ? turnedLesson(lesson) : lesson),
      hint,
      hintedInput: hint?.input,
      rewindTo: hint?.rewindTo,
      searching,
      watching: this.#playback && { paused: this.#playback.paused },
      hasTheirs: this.#theirs !== undefined,
    };
  }
}
