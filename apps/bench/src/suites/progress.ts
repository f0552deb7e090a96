// What a full store costs, on the real disk and in Chromium: 20 packs at the limit of a file, and
// ten years in which both daily levels were won every day.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { LIMITS, Random } from '@tileturn/core';
import { addDays, GAMES, gameById, today } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { storeIn } from '@tileturn/shell/disk';
import { makePack, writePack } from '@tileturn/shell/packs';
import { launchOptions } from '@tileturn/web/browser';
import { host } from '@tileturn/web/host';
import { COMMAND, SITE } from '../built.ts';
import { median, medians } from '../measure.ts';
import { lag, type Row, type Suite } from '../report.ts';
import { scratchFolder } from '../scratch.ts';

const [PACKS, DAYS] = [20, 3653];
const NO_WAIT: [string, number] = ['no noticeable wait', 100];
const LEVEL = campaign('prison')[19]!;

function fullPack(random: Random): object {
  const row = (): string => Array.from({ length: 97 }, () => random.pick([...'   #'])).join('');
  const levels = Array.from({ length: 2000 }, (_, index) => {
    const sky = Array.from({ length: 15 }, () => `${row()}#\n`).join('');
    const files = [`${sky}${'#'.repeat(98)}\n${'I'.padStart(98)}\n${'#'.repeat(98)}\n`];
    return { game: 'mario', title: `Level ${index + 1}`, files };
  });
  const pack = makePack({ title: 'Full', author: '', levels });
  assert(writePack(pack).length > 0.95 * LIMITS.fileBytes);
  return { type: 'pack', key: pack.id, title: pack.title, author: '', levels, savedAt: 1 };
}

/** The records of a won day. They borrow the text and the length of a campaign level. */
function wonDay(game: string, daysAgo: number): object[] {
  const { files, par } = campaign(game)[daysAgo % 30]!;
  const [key, date] = [`${game}-${`${daysAgo}`.padStart(16, '0')}`, addDays(today(), -daysAgo)];
  const moves = Object.keys(gameById(game).moves)[0]!.repeat(par!.perfect);
  const [win, savedAt] = [{ stars: 3, score: 0, moves }, Date.parse(date)];
  const attempts = [moves.slice(3), moves].map((line) => ({ moves: line, hinted: false }));
  return [
    { type: 'level', key, game, title: `Daily ${date}`, files, daily: date, savedAt },
    { type: 'game', key, attempts, attempt: 1, turn: moves.length, won: true, savedAt },
    { type: 'result', key, ...win },
    { type: 'streak', game, date, utcOffset: 0, win },
  ];
}

function writeBackup(seed: string): string {
  const random = new Random(seed);
  const packs = Array.from({ length: PACKS }, () => fullPack(random)) as { key: string }[];
  const records = [
    ...packs,
    ...packs.map(({ key }) => ({ type: 'check', key, left: 0, hopeless: [] })),
    ...GAMES.flatMap(({ id }) =>
      Array.from({ length: DAYS }, (_, day) => wonDay(id, day + 1)).flat(),
    ),
  ];
  const path = join(scratchFolder(), 'backup.json');
  writeFileSync(path, JSON.stringify({ format: 'tileturn-progress', version: 3, records }));
  return path;
}

async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function* onDisk(backup: string): AsyncIterable<Row> {
  const [empty, full] = [scratchFolder(), scratchFolder()];
  const command = (home: string, ...words: string[]): string =>
    execFileSync(process.execPath, [COMMAND, ...words], {
      env: { ...process.env, TILETURN_HOME: home },
      input: '',
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const importing = await timed(() => command(full, 'progress', '--import', backup));
  const exported = join(scratchFolder(), 'again.json');
  const exporting = await timed(() => command(full, 'progress', '--export', exported));

  const moveIn = (home: string): (() => void) => {
    const store = storeIn(home);
    const play = store.open(LEVEL, () => new Promise(() => {}));
    return () => {
      play.handle(play.view.turn === 0 ? 'left' : 'undo');
      assert(store.flush());
    };
  };
  const openIn = (home: string) => () => assert.match(command(home, 'play', 'prison', '20'), /Par/);
  const times = await medians({
    moveEmpty: moveIn(empty),
    moveFull: moveIn(full),
    openEmpty: openIn(empty),
    openFull: openIn(full),
    list: () => assert(storeIn(full).unfinished().length <= 1),
  });
  yield lag(
    'A move and its save, full store on disk',
    times.moveFull,
    ['empty', times.moveEmpty],
    1.5,
  );
  yield lag('`play prison 20`, full store', times.openFull, ['empty', times.openEmpty], 1.2);
  yield lag('Listing its unfinished games', times.list, NO_WAIT);
  yield lag('`progress --import` of all of it', importing, NO_WAIT);
  yield lag('`progress --export`', exporting, NO_WAIT);
}

/** Milliseconds from asking for a page until it shows this. */
async function timeToShow(page: Page, address: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    selector,
  );
  return (await shown.jsonValue())!;
}

/** The main thread's milliseconds for a move, with the save that follows it. */
async function timeOfMove(page: Page, key: string): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable');
  const busy = async (): Promise<number> =>
    (await browser.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'ScriptDuration',
    )!.value;
  await page.waitForTimeout(400);
  const before = await busy();
  await page.keyboard.press(key);
  await page.waitForTimeout(400);
  return 1000 * ((await busy()) - before);
}

async function* inBrowser(chrome: Browser, site: string, backup: string): AsyncIterable<Row> {
  const newPage = (): Promise<Page> => chrome.newPage({ serviceWorkers: 'block' });
  const [empty, full] = [await newPage(), await newPage()];
  await timeToShow(full, `${site}progress/`, '[data-ready]');
  const importing = await timed(async () => {
    await full.getByLabel('Import').setInputFiles(backup);
    await full.getByText(`${PACKS} packs and`).waitFor({ timeout: 300_000 });
  });

  async function compare(
    what: string,
    measure: (page: Page, round: number) => Promise<number>,
    atMost?: number,
    rounds = 7,
  ): Promise<Row> {
    const [base, ours]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      base.push(await measure(empty, round));
      ours.push(await measure(full, round));
    }
    return lag(`${what}, full store in Chromium`, median(ours), ['empty', median(base)], atMost);
  }
  const loading = (path: string, selector: string) => (page: Page) =>
    timeToShow(page, site + path, selector);
  yield compare("Loading a level's page", loading('play/prison/20/', '[data-status]'), 1.2);
  yield compare(
    'Script for a move and its save',
    (page, round) => timeOfMove(page, round % 2 ? 'u' : 'a'),
    1.5,
    // One move takes a few milliseconds, so a pause of the browser's own can double it.
    25,
  );
  yield compare("Loading today's level", loading('play/prison/daily/', '[data-status]'));
  yield compare('Loading the home page', loading('', '[data-ready]'));
  yield compare('Loading the Progress page', loading('progress/', '[data-ready]'));
  yield lag('Importing all of it there', importing, NO_WAIT);
}

export const progress: Suite = async function* (seed) {
  const backup = writeBackup(seed);
  yield* onDisk(backup);
  const site = await host({ folder: SITE });
  const chrome = await chromium.launch(launchOptions());
  try {
    yield* inBrowser(chrome, site.url, backup);
  } finally {
    await chrome.close();
    site.close();
  }
};
