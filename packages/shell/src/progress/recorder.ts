import type { SavedAttempts } from '../play/attempts.ts';
import type { Play } from '../play/play.ts';
import type { StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';
import { supersedes, type SavedGame } from './games.ts';
import { withDay } from './levels.ts';
import type { PastAttempts } from './past-attempts.ts';
import { Presence } from './presence.ts';
import { recordWin, regradeWins } from './wins.ts';

/** A pause of this many milliseconds ends a sitting. A reload does not. */
const LONGEST_PAUSE = 60 * 60_000;

export interface Beginning {
  /** Tells this tab, or terminal, from any other. */
  readonly tab: string;
  /** The game that is resumed, if one is, and then those that it stands for. */
  readonly resumed: readonly SavedGame[];
  readonly past: PastAttempts;
}

/**
 * Turns what happens in one `Play` into records. Each save replaces the one before, and the first the
 * game that was resumed. But a game that another tab has opened stays, as that tab may be showing it.
 */
export class Recorder {
  readonly #play: Play;
  readonly #store: Store;
  readonly #past: PastAttempts;
  readonly #presence: Presence;
  readonly #resumed: readonly SavedGame[];
  #saved: SavedGame | undefined;
  #recorded: SavedAttempts;
  #sitting: { readonly since: number; readonly until: number };
  #regraded = false;

  constructor(play: Play, store: Store, { tab, resumed, past }: Beginning) {
    this.#play = play;
    this.#store = store;
    this.#past = past;
    this.#resumed = resumed;
    this.#recorded = past.takenFrom(play.save()).own;
    this.#presence = new Presence(store, play.puzzle.key, tab);
    if (resumed.length > 0) store.change([this.#presence.record]);
    const { since = 0, savedAt = 0 } = resumed[0] ?? {};
    this.#sitting = { since, until: since && savedAt };
    this.#sit();
    play.subscribe(() => this.#onChange());
  }

  /** The record of the game as it stands, if it has one. */
  get game(): SavedGame | undefined {
    return this.#saved ?? this.#resumed[0];
  }

  /** Saves the game, and lets other tabs carry on with it. */
  leave(): void {
    this.#recordGame();
    this.#presence.leave();
  }

  #onChange(): void {
    const { view, puzzle } = this.#play;
    this.#sit();
    this.#store.defer(this, () => this.#recordGame());
    if (!this.#regraded && typeof view.par === 'object') {
      this.#regraded = true;
      regradeWins(this.#store, puzzle, view.par);
    }
    if (!view.stars || this.#past.takenFrom(this.#play.save()).standsInPast) return;
    // Read only now, as the text of the moves grows with each of them.
    const { score, moves } = this.#play;
    recordWin(this.#store, puzzle, { stars: view.stars, score, moves }, this.#sitting.since);
    this.#store.flush();
  }

  #sit(): void {
    const [{ since, until }, now] = [this.#sitting, Date.now()];
    this.#sitting = { since: now - until > LONGEST_PAUSE ? now : since, until: now };
  }

  /** Adds nothing if the player has only looked. A won game stays won until a new move is made. */
  #recordGame(): void {
    const { own, standsInPast } = this.#past.takenFrom(this.#play.save());
    const moved = movesOf(own) !== movesOf(this.#recorded);
    const same = JSON.stringify(own) === JSON.stringify(this.#recorded);
    if (!moved && (this.#saved?.won || same)) return;
    this.#recorded = own;

    this.#store.refresh();
    const { view, puzzle } = this.#play;
    const hasNewcomer = this.#presence.meetNewcomers();
    const company = this.#presence.hasCompany;
    const game: SavedGame = {
      type: 'game',
      key: puzzle.key,
      ...own,
      won: moved && !standsInPast && view.stars !== undefined,
      lost: view.watching || standsInPast ? undefined : view.status === 'lost',
      shared: company || this.game?.shared || undefined,
      since: puzzle.daily ? this.#sitting.since : undefined,
      savedAt: this.#store.now(),
    };
    const others = game.won ? this.#store.find('game', game.key) : [];
    const sameWins = others.filter((other) => other.won && supersedes(game, other));
    const isShown = this.#saved ? hasNewcomer : company;
    const before = isShown ? [] : this.#saved ? [this.#saved] : this.#resumed;
    // A win may stand for those of other tabs, so only another win that holds it replaces it.
    const earlier = before.filter(({ won }) => !won);
    const { added, removed } = this.#companions();
    this.#saved = game;
    this.#store.change([...added, game], [...removed, ...earlier, ...sameWins]);
  }

  /**
   * What is stored with the first save, and again if another tab has removed it. The level gets a
   * new record, as a tab that is just now deleting its last game takes the old one with it.
   */
  #companions(): { added: StoredRecord[]; removed: StoredRecord[] } {
    const { key, game, title, lesson, files, daily, random } = this.#play.puzzle;
    const known = this.#store
      .find('level', key)
      .filter((level) => (daily ?? level.daily) === level.daily)
      .filter((level) => (random ?? level.random) === level.random);
    if (known.length > 0 && this.#saved && this.#presence.isStored)
      return { added: [], removed: [] };
    const level = known[0] ?? { type: 'level', key, game, title, lesson, files, daily, random };
    return {
      added: [...withDay({ ...level, savedAt: this.#store.now() }), this.#presence.record],
      removed: known.filter((each) => each.daily === level.daily && each.random === level.random),
    };
  }
}

function movesOf({ attempts }: SavedAttempts): string {
  return attempts.flatMap(({ moves }) => moves || []).join();
}
