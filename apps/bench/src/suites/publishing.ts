import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { grouped } from '@tileturn/core';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { makePack, writePack } from '@tileturn/shell/packs';
import { launchOptions } from '@tileturn/web/browser';
import { COMMAND } from '../built.ts';
import { medians } from '../measure.ts';
import { lag, megabytes, type Suite } from '../report.ts';
import { scratchFolder } from '../scratch.ts';

const A_SECOND: [string, number] = ['a second', 1000];

export const publishing: Suite = async function* () {
  const builtIn = BUILT_IN_PACKS.flatMap(({ levels }) => levels);
  const folder = scratchFolder();
  const [source, game] = [join(folder, 'pack.json'), join(folder, 'game.html')];
  const chrome = await chromium.launch(launchOptions());
  try {
    for (const length of [30, 1000]) {
      const levels = Array.from({ length }, (_, index) => builtIn[(3 * index) % builtIn.length]!);
      writeFileSync(source, writePack(makePack({ title: 'Many', author: '', levels })));
      const words = [COMMAND, 'export', source, '--out', game, '--overwrite'];
      const times = await medians({
        export: () => execFileSync(process.execPath, words, { stdio: 'pipe' }),
        async open() {
          const page = await chrome.newPage();
          await page.goto(pathToFileURL(game).href);
          await page.locator('body[data-ready]').waitFor({ state: 'attached' });
          const overriddenDuration = await page.evaluate(() => performance.now());
          await page.close();
          return { overriddenDuration };
        },
      });
      yield lag(`Solving and exporting ${grouped(length)} levels`, times.export, A_SECOND);
      yield lag('Opening that game from a disk', times.open, A_SECOND);
      if (length === 30) yield megabytes('Its size', statSync(game).size, 1);
    }
  } finally {
    await chrome.close();
  }
};
