import { dateOf, today, utcOffsetOf } from '../dates.ts';
import { resultOf } from '../play/results.ts';
import type { Puzzle } from '../puzzle.ts';
import { bestOf, isBetter, type Result } from '../results.ts';
import type { Par } from '../stars.ts';
import type { RecordOf } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

type Streak = RecordOf<'streak'>;

/** Keeps a win if it is the best. A daily one is on time if its sitting began on the day. */
export function recordWin(store: Store, puzzle: Puzzle, win: Result, since: number): void {
  const { game, key, daily: date } = puzzle;
  if (date === today() || date === dateOf(new Date(since))) {
    const streak = { type: 'streak', game, date, utcOffset: utcOffsetOf(new Date()) } as const;
    keepDailyWin(store, puzzle, streak, win);
  } else {
    // 0.2.0 did not note the day's own win, so that is done before a later one can pass for it.
    const best = bestOf(store.find('result', key));
    for (const streak of streaksOn(store, puzzle))
      if (!streak.win && best) keepDailyWin(store, puzzle, streak, best);
  }
  keepResult(store, key, win);
}

/** A win that was left before its par was proved has one star, and gets the rest once it is. */
export function regradeWins(store: Store, puzzle: Puzzle, par: Par): void {
  const attempts = store.find('game', puzzle.key).flatMap((game) => game.attempts);
  const regraded = ({ moves, score }: Result): Result => {
    const unaided = attempts.some((it) => it.moves === moves && (!it.hinted || it.wonUnaided));
    return resultOf({ moves, score, hinted: !unaided, won: true }, par);
  };
  for (const result of store.find('result', puzzle.key))
    if (result.stars === 1) keepResult(store, puzzle.key, regraded(result));
  for (const streak of streaksOn(store, puzzle))
    if (streak.win?.stars === 1) keepDailyWin(store, puzzle, streak, regraded(streak.win));
}

function keepResult(store: Store, key: string, { stars, score, moves }: Result): void {
  if (isBetter({ stars, score, moves }, bestOf(store.find('result', key))))
    store.change([{ type: 'result', key, stars, score, moves }]);
}

function keepDailyWin(store: Store, puzzle: Puzzle, streak: Streak, win: Result): void {
  const earlier = streaksOn(store, puzzle).filter(
    ({ utcOffset }) => utcOffset === streak.utcOffset,
  );
  if (isBetter(win, bestOf(earlier.flatMap((each) => each.win ?? []))))
    store.change([{ ...streak, win }], earlier);
}

function streaksOn(store: Store, { game, daily }: Puzzle): Streak[] {
  return daily ? store.find('streak', daily).filter((streak) => streak.game === game) : [];
}
