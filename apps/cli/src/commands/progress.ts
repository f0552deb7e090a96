import { grouped, InputError, printable } from '@tileturn/core';
import { readLargeTextFile } from '@tileturn/core/classic';
import { GAMES } from '@tileturn/shell';
import { daysPlayed, describeStreaks, streaksOf } from '@tileturn/shell/daily';
import { allPacks, allResults, standingIn } from '@tileturn/shell/library';
import {
  describeNotUnderstood,
  MOST_PROGRESS_BYTES,
  type ProgressStore,
} from '@tileturn/shell/progress';
import { print, remark, type Format } from '../system/output.ts';
import { openProgress } from '../system/progress.ts';
import { saveFiles, type SaveOptions } from '../system/save-files.ts';
import { table } from '../system/table.ts';

interface Options extends Format, SaveOptions {
  readonly export?: string;
  readonly import?: string;
}

export async function progress(options: Options): Promise<void> {
  const store = openProgress();
  for (const text of [store.warning, describeNotUnderstood(store.notUnderstood)])
    if (text) remark(text);
  if (options.import !== undefined) remark(importFile(store, options.import));
  if (options.export === '-') return void process.stdout.write(store.export());
  if (options.export !== undefined) {
    saveFiles([[options.export, store.export()]], options);
    remark(`Progress is exported to ${printable(options.export)}.`);
  }
  if (options.json) print(JSON.stringify(summaryOf(store)));
  else if ((options.import ?? options.export) === undefined) print(await overviewOf(store));
}

function importFile(store: ProgressStore, path: string): string {
  const text = readLargeTextFile(path, MOST_PROGRESS_BYTES / 2 ** 20);
  try {
    return store.import(text);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${printable(path)}: ${error.message}`)
      : error;
  }
}

function summaryOf(store: ProgressStore): object {
  const daily = GAMES.map(({ id }) => {
    const days = daysPlayed(store, id).map(({ date, result, onTime }) => {
      return { date, stars: result?.stars ?? 0, moves: result?.moves.length ?? null, onTime };
    });
    return [id, { ...streaksOf(store, id), days }];
  });
  return {
    results: allResults(store).map(({ game, title, stars, moves }) => ({
      game,
      title,
      stars,
      moves: moves.length,
    })),
    unfinished: store.unfinished().map(({ game, title, moves }) => ({ game, title, moves })),
    daily: Object.fromEntries(daily),
  };
}

async function overviewOf(store: ProgressStore): Promise<string> {
  const packs = allPacks(store).map((pack) => {
    const { won, levels, stars, mostStars } = standingIn(store, pack);
    return [
      pack.title,
      `${grouped(won)} of ${grouped(levels)}`,
      `${grouped(stars)} of ${grouped(mostStars)}`,
    ];
  });
  const days = GAMES.map(({ id }) => {
    const won = daysPlayed(store, id).filter(({ result }) => result).length;
    return [id, grouped(won), describeStreaks(streaksOf(store, id))];
  });
  const results = allResults(store).map(({ title, game, stars, moves }) => [
    title,
    game,
    '*'.repeat(stars),
    grouped(moves.length),
  ]);
  const unfinished = store
    .unfinished()
    .map(({ title, game, moves }) => [title, game, grouped(moves)]);
  const tables = [
    [['PACK', 'WON', 'STARS'], ...packs],
    [['DAILY', 'WON'], ...days],
    [['RESULT', 'GAME', 'STARS', 'MOVES'], ...results],
    [['UNFINISHED', 'GAME', 'MOVES'], ...unfinished],
  ]
    .filter((rows) => rows.length > 1)
    .map(table);
  return (await Promise.all(tables)).join('\n\n');
}
