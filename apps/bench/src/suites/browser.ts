import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { GAMES, makePuzzle } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { makeLink } from '@tileturn/shell/links';
import { KEYS } from '@tileturn/shell/play';
import { launchOptions } from '@tileturn/web/browser';
import { host } from '@tileturn/web/host';
import { SITE } from '../built.ts';
import { keyToFrame } from '../key-to-frame.ts';
import { median } from '../measure.ts';
import { figure, FRAME, lag, type Row } from '../report.ts';

/**
 * Runs in the page. Each key goes in as a frame begins, and the clock stops when that frame has
 * been styled, laid out and painted, so the wait for the display's next tick is left out. With
 * `until`, the clock runs on until the page holds a text that matches.
 */
async function timeKeys({ keys, until }: { keys: string[]; until?: string }): Promise<number[]> {
  const { port1, port2 } = new MessageChannel();
  const times: number[] = [];
  for (const key of keys) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
    do {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    } while (until && !new RegExp(until).test(document.querySelector('main')!.textContent));
    times.push(performance.now() - began);
  }
  return times;
}

const PAGE = { viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' } as const;

/** The first hint of every fifth level, asked for a quarter of a second after a move. */
async function* firstHints(chrome: Browser, site: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const times: number[] = [];
    for (const { number } of campaign(game.id).filter((level) => level.number % 5 === 0)) {
      const page = await chrome.newPage(PAGE);
      await page.goto(`${site}play/${game.id}/${number}/`, { waitUntil: 'networkidle' });
      await page.keyboard.press(KEYS.right[0]!);
      await page.waitForTimeout(250);
      times.push(
        ...(await page.evaluate(timeKeys, {
          keys: [KEYS.hint[0]!],
          until: 'Hint:|No win|be had at',
        })),
      );
      await page.close();
    }
    yield lag(
      `Key to first hint, browser, median of ${times.length} ${game.id} levels`,
      median(times),
      FRAME,
      1,
    );
    yield lag('The slowest of them', Math.max(...times), FRAME);
  }
}

const SCRIPT_BUDGET = 150_000;

/** All the script that a level's page fetches up to its first hint, the worker's included. */
async function* scriptSizes(chrome: Browser, site: string): AsyncIterable<Row> {
  for (const { id } of GAMES) {
    const page = await chrome.newPage(PAGE);
    const files = new Set<string>();
    await page.context().route('**/*.js', (route) => {
      files.add(route.request().url().slice(site.length));
      return route.continue();
    });
    await page.goto(`${site}play/${id}/1/`);
    await page.locator('[data-status]').press(KEYS.hint[0]!);
    await page.getByRole('status').getByText('Hint:').waitFor();
    const inline = await page.locator('script').allTextContents();
    const bytes = [...inline, ...[...files].map((file) => readFileSync(join(SITE, file)))].reduce(
      (sum, script) => sum + gzipSync(script).length,
      0,
    );
    await page.close();
    yield {
      what: `Gzipped script of a ${id} page, worker included`,
      ours: `${figure(bytes / 1000)} kB`,
      baseline: `${SCRIPT_BUDGET / 1000} kB`,
      ratio: bytes / SCRIPT_BUDGET,
      target: { atMost: 1 },
    };
  }
}

export async function* browser(seed: string): AsyncIterable<Row> {
  const site = await host({ folder: SITE });
  const chrome = await chromium.launch(launchOptions());
  try {
    yield* keyToFrame('browser', seed, async (game, files, inputs) => {
      const page = await chrome.newPage(PAGE);
      await page.goto(
        await makeLink({ puzzle: makePuzzle(game, files, 'Sample'), moves: '' }, site.url),
      );
      await page.waitForFunction(() => /Par(, all coins)?\s*\d/i.test(document.body.innerText));
      const times = await page.evaluate(timeKeys, { keys: inputs.map((input) => KEYS[input][0]!) });
      assert.match(
        await page.locator('body').innerText(),
        new RegExp(`Moves\\s*${inputs.length}\\b`, 'i'),
      );
      await page.close();
      return times;
    });
    yield* firstHints(chrome, site.url);
    yield* scriptSizes(chrome, site.url);
  } finally {
    await chrome.close();
    site.close();
  }
}
