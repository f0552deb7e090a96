import { statSync } from 'node:fs';
import { grouped, InputError, printable } from '@tileturn/core';
import { readLargeTextFile } from '@tileturn/core/classic';
import { GAMES } from '@tileturn/shell';
import {
  describeLeftOut,
  exportBackup,
  importBackup,
  MOST_PROGRESS_BYTES,
  whyToKeep,
} from '@tileturn/shell/backup';
import { daysPlayed, describeStreaks, streaksOf } from '@tileturn/shell/daily';
import {
  allPacks,
  allResults,
  describeUnfinished,
  levelNames,
  standingIn,
} from '@tileturn/shell/library';
import {
  countNotUnderstood,
  describeNotUnderstood,
  type ProgressStore,
} from '@tileturn/shell/progress';
import { print, remark, type Format } from '../system/output.ts';
import { checkPacksBriefly, openProgress } from '../system/progress.ts';
import { saveFiles, type SaveOptions } from '../system/save-files.ts';
import { table } from '../system/table.ts';

interface Options extends Format, SaveOptions {
  readonly export?: string;
  readonly import?: string;
}

export async function progress(options: Options): Promise<void> {
  const store = openProgress();
  if (options.import !== undefined) remark(await importFile(store, options.import));
  if (options.export !== undefined) await exportFile(store, options.export, options);
  if (options.json && options.export !== '-') print(JSON.stringify(summaryOf(store)));
  else if ((options.import ?? options.export) === undefined) print(await overviewOf(store));
  for (const text of [store.warning, describeNotUnderstood(countNotUnderstood(store))])
    if (text) remark(text);
}

async function importFile(store: ProgressStore, path: string): Promise<string> {
  const text = readBackup(path);
  try {
    return await importBackup(store, text);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${printable(path)}: ${error.message}`)
      : error;
  }
}

async function exportFile(store: ProgressStore, path: string, options: SaveOptions): Promise<void> {
  const text = await exportBackup(store);
  const refuse = (why: string): InputError => new InputError(`${why}\nNothing was exported.`);
  if (store.readFailure) throw refuse(`Progress could not be read. ${store.readFailure}`);
  const leftOut = describeLeftOut(store);
  if (leftOut) remark(leftOut);
  if (path === '-') return void process.stdout.write(text);
  if (options.overwrite && statSync(path, { throwIfNoEntry: false })?.isFile()) {
    if (store.notice) throw refuse(`${store.notice} Export to a new file.`);
    const worth = whyToKeep(store, () => readBackup(path));
    if (worth) throw refuse(`${printable(path)} ${worth}. Import it first.`);
  }
  saveFiles([[path, text]], options);
  remark(`Progress is exported to ${printable(path)}.`);
}

function readBackup(path: string): string {
  return readLargeTextFile(path, MOST_PROGRESS_BYTES / 2 ** 20);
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
  await checkPacksBriefly(store);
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
  const nameOf = levelNames(store);
  const unfinished = store.unfinished().map((entry) => {
    const { place, time } = describeUnfinished(entry, nameOf(entry.key));
    const { title, game, moves, lost } = entry;
    return [title, game, `${grouped(moves)}${lost ? ', lost' : ''}`, time, place];
  });
  const tables = [
    [['PACK', 'WON', 'STARS'], ...packs],
    [['DAILY', 'WON'], ...days],
    [['RESULT', 'GAME', 'STARS', 'MOVES'], ...results],
    [['UNFINISHED', 'GAME', 'MOVES', 'SAVED', 'FROM'], ...unfinished],
  ]
    .filter((rows) => rows.length > 1)
    .map(table);
  return (await Promise.all(tables)).join('\n\n');
}
