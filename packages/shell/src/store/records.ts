// All that Tileturn keeps is a set of records that never change. These are their shapes.

import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';
import { isDate } from '../dates.ts';
import { count } from '../stored.ts';

/** The last moment that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

function list<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> {
  return v.array(item);
}

const levelKey = v.pipe(v.string(), v.regex(/^.+-[0-9a-f]{16}$/));
const gameId = v.pipe(
  v.string(),
  v.check((id) => GAMES.some((game) => game.id === id)),
);
const date = v.pipe(v.string(), v.check(isDate));
const texts = list(v.string());
const win = v.object({ stars: v.picklist([1, 2, 3]), score: count, moves: v.string() });
/** Milliseconds since 1970. */
const time = v.pipe(count, v.maxValue(END_OF_TIME));

/** A level's text stands apart from its games, so that a move does not save it again. */
export const level = v.object({
  key: levelKey,
  game: gameId,
  title: v.string(),
  lesson: v.optional(v.string()),
  files: texts,
  daily: v.optional(date),
  random: v.optional(count),
  savedAt: v.optional(time),
});

/** The moves made on a level, never a state. */
export const game = v.pipe(
  v.object({
    key: levelKey,
    attempts: list(
      v.object({
        moves: v.string(),
        hinted: v.boolean(),
        walks: v.optional(list(v.pipe(v.tuple([count, count]), v.readonly()))),
        wonUnaided: v.optional(v.boolean()),
      }),
    ),
    attempt: count,
    turn: count,
    won: v.boolean(),
    lost: v.optional(v.boolean()),
    /** It was played while another tab had the level open. */
    shared: v.optional(v.boolean()),
    /** Of a daily level, when the sitting began. */
    since: v.optional(time),
    savedAt: time,
  }),
  v.check(
    ({ key, attempts, attempt }) =>
      attempt < attempts.length && attempts.every(({ moves }) => areMovesOf(key, moves)),
  ),
);

export const result = v.pipe(
  v.object({ key: levelKey, ...win.entries }),
  v.check(({ key, moves }) => areMovesOf(key, moves)),
);

/** A daily level won on its own day. `utcOffset` is the player's clock then, in minutes east. */
export const streak = v.object({ game: gameId, date, utcOffset: v.number(), win: v.optional(win) });

/** Finds a daily level by its game and date. */
export const day = v.object({
  key: v.pipe(
    v.string(),
    v.check((key) => isDate(key.slice(key.indexOf('/') + 1))),
  ),
  level: levelKey,
});

/** Says that a tab, or a terminal, has a game on this level on its screen. */
export const open = v.object({ key: levelKey, tab: v.string(), savedAt: time });

const packFields = { key: v.string(), title: v.string(), author: v.string(), savedAt: time };

export const pack = v.object({
  ...packFields,
  levels: list(
    v.object({
      game: v.string(),
      title: v.string(),
      lesson: v.optional(v.string()),
      files: texts,
      problem: v.optional(v.string()),
    }),
  ),
});

/** A pack without its levels' text, which is all that a list of packs needs. */
export const outline = v.object({
  ...packFields,
  levels: list(v.object({ game: v.string(), title: v.string(), key: v.optional(v.string()) })),
  cover: v.optional(v.object({ game: gameId, files: texts })),
  size: count,
});

/** Which of a pack's levels cannot be won. The solver has yet to try the last `left` of them. */
export const check = v.object({ key: v.string(), left: count, hopeless: texts });

export const setting = v.object({
  key: v.string(),
  value: v.nullable(v.union([v.number(), v.string()])),
  savedAt: time,
});

/** What drafts and plans share. Each is edited under one key, a record for each version. */
const documentFields = {
  key: v.string(),
  title: v.string(),
  savedAt: time,
  /** Why it stands beside another of its name. */
  copy: v.optional(v.picklist(['clash', 'import'])),
  /** Its name in the local storage of 0.2.0, until it is edited. */
  movedFrom: v.optional(v.string()),
};

/** A level being edited. Its files are kept as typed, and need not load. */
export const draft = v.pipe(
  v.object({
    ...documentFields,
    game: v.string(),
    files: texts,
    source: v.optional(v.object({ paths: texts, stamp: v.string() })),
  }),
  v.check(({ game, files }) =>
    GAMES.some(({ id, parts }) => id === game && parts.length === files.length),
  ),
);

const steps = list(list(v.pipe(v.tuple([count, count, v.string(), v.string()]), v.readonly())));

/** The undo history of the draft that was saved at that very time. */
export const undo = v.object({ key: v.string(), savedAt: time, past: steps, future: steps });

/** A pack in the making. */
export const plan = v.object({
  ...documentFields,
  author: v.string(),
  levels: list(
    v.object({
      game: v.string(),
      title: v.string(),
      lesson: v.string(),
      files: texts,
      /** Stays with it when it is renamed or moved. */
      id: v.optional(v.string()),
      /** The id of the draft whose changes it follows. */
      draft: v.optional(v.string()),
    }),
  ),
});

/** Says something of its key by being there. */
export const mark = v.object({ key: v.string() });

/** What has been taken over from an earlier release: a fingerprint of each text, by its name. */
export const moved = v.object({
  key: v.string(),
  texts: v.record(v.string(), v.string()),
  savedAt: time,
});

/** The id of the game that a level's key belongs to. */
export function gameOfKey(key: string): string {
  return key.slice(0, key.lastIndexOf('-'));
}

function areMovesOf(key: string, moves: string): boolean {
  const known = GAMES.find(({ id }) => id === gameOfKey(key))?.moves;
  return known !== undefined && [...new Set(moves)].every((move) => Object.hasOwn(known, move));
}
