import { NO_LOOP, type Track, type Tracks } from './tracks.ts';

/** A game copies about so many numbers of its track at a time. */
const PIECE = 64;

/**
 * One game's guards, as they follow a track. The game reads from a copy of the ranges and of the next
 * few rows, since reading a thousand tracks where they lie would mostly be waiting for memory.
 */
export class Guards {
  readonly numbers: Int32Array;
  count = 0;
  yShift = 0;
  /** Where the copy of the ranges is among the numbers. The copied rows follow it. */
  ranges = 0;
  /** The copied row of this turn. */
  row = 0;
  /** Where the copied rows end. */
  #end = 0;
  /** The track's first row that has not been copied. */
  #nextRow = 0;
  #lastRow = 0;
  #loopRow = 0;
  #turn = 0;
  #track!: Track;
  readonly #tracks: Tracks;

  /** No track may be added after this. */
  static forGames(games: number, mostGuards: number, tracks: Tracks): Guards[] {
    const room = mostGuards + Math.max(mostGuards, PIECE);
    const first = tracks.reserve(games * room);
    return Array.from({ length: games }, (_, game) => new Guards(tracks, first + game * room));
  }

  private constructor(tracks: Tracks, ranges: number) {
    this.numbers = tracks.numbers;
    this.ranges = ranges;
    this.#tracks = tracks;
  }

  start(track: Track): void {
    this.count = track.firstRow - track.ranges;
    this.yShift = track.yShift;
    this.#nextRow = track.firstRow;
    this.#lastRow = track.lastRow;
    this.#loopRow = track.loopRow;
    this.#turn = 0;
    this.#track = track;
    this.numbers.copyWithin(this.ranges, track.ranges, track.firstRow);
    this.#fetchRows();
  }

  advance(): void {
    this.#turn++;
    this.row += this.count;
    if (this.row === this.#end) this.#fetchRows();
  }

  #fetchRows(): void {
    const { count } = this;
    const lastRow = this.#lastRow;
    const loopRow = this.#loopRow;
    const first = (this.row = this.ranges + count);
    if (this.#nextRow > lastRow && loopRow === NO_LOOP) {
      // Past the end of the track, the guards are walked a turn at a time.
      this.#tracks.walk(this.#track, this.#end - count, first, this.#turn);
      this.#end = first + count;
      return;
    }
    const from = this.#nextRow > lastRow ? loopRow : this.#nextRow;
    const rows = Math.max(1, Math.floor(PIECE / (count || 1)));
    this.#nextRow = Math.min(from + rows * count, lastRow + count);
    this.#end = first + this.#nextRow - from;
    this.numbers.copyWithin(first, from, this.#nextRow);
  }
}
