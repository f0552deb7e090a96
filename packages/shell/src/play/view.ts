import type { Input, Landing, Point, Route, Scene, Status } from '@tileturn/core';
import type { Advice } from './advice.ts';
import type { Message } from './messages.ts';
import type { ParStatus, Stars } from '../stars.ts';

/** All that a front end draws. A new one is made after each change. */
export interface PlayView {
  readonly scene: Scene;
  /** While watching, `scene`, `status`, `turn` and `length` are those of the moves shown. */
  readonly status: Status;
  readonly turn: number;
  /** The turns on the timeline, undone ones included. */
  readonly length: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Where each step would end. Empty in games where that is plain to see. */
  readonly landings: readonly Landing[];
  /** How many turns from now `scene` shows the guards; 0 in the present. */
  readonly ahead: number;
  /** The one patrol on show. */
  readonly route: Route | undefined;
  /** While exploring, the cell that `message` tells of. */
  readonly cursor: Point | undefined;
  /** The board is turned a quarter clockwise, and every cell and direction here with it. */
  readonly turned: boolean;

  readonly par: ParStatus;
  /** Once the player's own game is won. */
  readonly stars: Stars | undefined;
  /** With `stars`, a sentence on the win: how it compares with a link's, or what more stars take. */
  readonly outcome: string | undefined;
  /** The most that help and the count of moves leave to this attempt. After a win, `stars`. */
  readonly starsPossible: Stars;
  readonly hinted: boolean;

  /** The last event, a hint, or why a key did nothing. */
  readonly message: Message | undefined;
  /** What to say when there is no message: what is being watched, a link's challenge, or the lesson. */
  readonly intro: string | undefined;
  /** The step of a hint that is on show. */
  readonly hint: Advice | undefined;
  /** The input that it recommends, once it shows its route. */
  readonly hintedInput: Input | undefined;
  /** The last turn at which a win, or every coin, could be had; `confirm` goes there. */
  readonly rewindTo: number | undefined;
  /** A hint or a solution is being looked for; `back` cancels it. */
  readonly searching: boolean;
  readonly watching: { readonly paused: boolean } | undefined;
  /** A link brought moves, and `theirs` shows them. */
  readonly hasTheirs: boolean;
}
