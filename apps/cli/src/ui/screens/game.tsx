import type { Size, View } from '@tileturn/core';
import { follow, Play, type Command, type Message, type Puzzle } from '@tileturn/shell';
import { levelAfter } from '@tileturn/shell/campaigns';
import { titleOf } from '../../wording.ts';
import { runInWorker } from '../../system/workers.ts';
import type { App, Screen } from '../app.ts';
import { Canvas, type Frame } from '../display.tsx';
import { drawBoard, legend } from '../board.ts';
import { columnOf, fill, footerFor, Line, Middle, Page } from '../page.tsx';
import { adviceLine, controlsFor, cornerOf, statsLine, toned } from './game-text.ts';
import { HelpScreen } from './help.tsx';

/** The title, the counters, the board's frame, the legend, the message and the advice. */
const ROWS_BESIDE_BOARD = 7;

export class GameScreen implements Screen {
  readonly #app: App;
  readonly #onlyWatching: boolean;
  #play: Play;
  #view: View | undefined;
  /** Shown in place of the game's own message until the next key. */
  #notice: Message | undefined;
  /** Why the file no longer loads. */
  #fault: string | undefined;

  /** Plays a level from where it was left, and saves it as it goes. */
  static resume(app: App, puzzle: Puzzle): GameScreen {
    return new GameScreen(app, app.store.open(puzzle, runInWorker));
  }

  constructor(app: App, play: Play, { onlyWatching = false } = {}) {
    this.#app = app;
    this.#onlyWatching = onlyWatching;
    this.#play = play;
    play.subscribe(app.changed);
  }

  get busy(): boolean {
    return this.#play.view.searching;
  }

  reload(puzzle: Puzzle): void {
    this.#fault = undefined;
    this.#app.changed();
    if (puzzle.key === this.#play.puzzle.key) return;
    this.#play.close();
    this.#play = new Play(puzzle, runInWorker);
    this.#play.subscribe(this.#app.changed);
    this.#notice = { text: 'Reloaded.', tone: 'good' };
  }

  reportFault(message: string): void {
    this.#fault = message.split('\n', 1)[0];
    this.#app.changed();
  }

  handle(command: Command): boolean {
    const play = this.#play;
    this.#notice = undefined;
    if (this.#onlyWatching && (command === 'back' || command === 'solution')) return false;
    if (play.handle(command)) return true;
    if (command === 'help') this.#app.open(new HelpScreen(this.#app, [play.game]));
    else if (command === 'share' && !this.#onlyWatching) void this.#share();
    else if (command === 'confirm' && play.view.status === 'won') {
      const next = levelAfter(play.puzzle);
      if (next) this.#app.replace(GameScreen.resume(this.#app, next));
    } else return false;
    return true;
  }

  close(): void {
    this.#play.close();
    this.#app.store.flush();
  }

  draw(size: Size): Frame {
    const { theme, store } = this.#app;
    const play = this.#play;
    const { game, puzzle, view } = play;
    const { scene } = view;
    const footer = footerFor(controlsFor(play), size, theme);
    const window = {
      width: (size.width - 4) >> 1,
      height: size.height - ROWS_BESIDE_BOARD - footer.length,
    };
    this.#view = follow(scene, scene.focus, window, this.#view);
    const trouble = this.#fault ?? store.warning;
    const message = this.#notice ?? view.message;
    const canvas = drawBoard(view, this.#view, theme);
    const signs = legend(game.pieces, scene.routes !== undefined, theme);
    const corner = cornerOf(play, store, size, theme);
    const page = (
      <Page size={size} title={titleOf(puzzle)} corner={corner} footer={footer}>
        <Line size={size}>{statsLine(view, theme)}</Line>
        <Middle>
          <Canvas height={canvas.length} />
          <Line size={size} centred cut={this.#fault ? 'start' : 'middle'}>
            {trouble ? toned({ text: trouble, tone: 'bad' }) : fill(signs, columnOf(size))[0]}
          </Line>
          {this.#view.height < window.height && <Line size={size} />}
          <Line size={size} centred>
            {message && toned(message)}
          </Line>
          <Line size={size} centred>
            {adviceLine(play, theme)}
          </Line>
        </Middle>
      </Page>
    );
    return { page, canvas };
  }

  async #share(): Promise<void> {
    const { puzzle, moves } = this.#play;
    const link = await (await import('@tileturn/shell/link')).makeLink({ puzzle, moves });
    const holds = `${puzzle.title}${moves ? ', with your moves' : ''}`;
    this.#app.printAside(
      `\nA link to ${holds}:\n\n${link}\n\nPress any key to go back to the game.`,
    );
  }
}
