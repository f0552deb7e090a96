import type { Exercise } from './cases.ts';
import type { Search } from './search/search.ts';
import type { Editor } from './editor/editor.ts';
import type { EnvModule } from './env/module.ts';
import type { Rules } from './rules.ts';
import type { Direction, Piece, Point, Scene } from './scene.ts';

/** What a player can press, whatever the game. */
export type Input = Direction | 'act' | 'checkpoint';

/** All that the shell and the front ends know of a game. */
export interface Game<State = unknown> extends Rules<State> {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** The rules, a sentence or two at a time. */
  readonly howToPlay: readonly string[];
  readonly wonText: string;
  /** The level's files, in the order of `load`. Each is saved as `PART.txt`. */
  readonly parts: readonly string[];
  /** Each move's character, and its name in a sentence. */
  readonly moves: Readonly<Record<string, string>>;
  /** The inputs that this game uses, and a word for each. */
  readonly inputs: Readonly<Partial<Record<Input, string>>>;
  readonly pieces: readonly Piece[];

  load(...files: string[]): State;
  /** The state's level as clean files: the same text however the originals were saved. */
  files(state: State): string[];
  /** Within a level, equal keys have the same future. */
  key(state: State): string;
  /** The engine's name for what the last move did. */
  event(state: State): string;
  render(state: State): string[];
  scene(state: State): Scene;
  /** The move that an input stands for here, or why there is none. */
  moveFor(state: State, input: Input): { move: string } | { refusal: string };
  /** The input that a player would think of for a move here: a bump into a wall is a wait. */
  inputFor(state: State, move: string): Input;
  /** The moves of the plain way to a cell, blind to danger and to tricks. Empty if there is none. */
  wayTo(state: State, cell: Point): string;
  /** A cell in words, numbered as the level's files number it. */
  cellName(cell: Point): string;
  /** Only in games with something to collect. */
  coins?(state: State): { held: number; total: number };

  /** These are loaded on demand, so that play starts without them. */
  search(): Promise<Search<State>>;
  /** Only in games that have an environment for agents. */
  env?(): Promise<EnvModule<State>>;
  editor(): Promise<Editor>;
  exercise(): Promise<Exercise>;
}
