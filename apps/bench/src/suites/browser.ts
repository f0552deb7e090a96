import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { KEYS, makePuzzle } from '@tileturn/shell';
import { makeLink } from '@tileturn/shell/link';
import { launchOptions } from '@tileturn/web/browser';
import { host } from '@tileturn/web/host';
import { SITE } from '../built.ts';
import { keyToFrame } from '../key-to-frame.ts';
import type { Row } from '../report.ts';

/**
 * Runs in the page. Each key goes in as a frame begins, and the clock stops when that frame has
 * been styled, laid out and painted, so the wait for the display's next tick is left out.
 */
async function timeKeys(keys: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const key of keys) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    times.push(performance.now() - began);
  }
  return times;
}

export async function* browser(seed: string): AsyncIterable<Row> {
  const site = await host({ folder: SITE });
  const chrome = await chromium.launch(launchOptions());
  try {
    yield* keyToFrame('browser', seed, async (game, files, inputs) => {
      const page = await chrome.newPage({
        viewport: { width: 1280, height: 800 },
        serviceWorkers: 'block',
      });
      await page.goto(
        await makeLink({ puzzle: makePuzzle(game, files, 'Sample'), moves: '' }, site.url),
      );
      await page.waitForFunction(() => /Par\s*\d/i.test(document.body.innerText));
      const times = await page.evaluate(
        timeKeys,
        inputs.map((input) => KEYS[input][0]!),
      );
      assert.match(
        await page.locator('body').innerText(),
        new RegExp(`Moves\\s*${inputs.length}\\b`, 'i'),
      );
      await page.close();
      return times;
    });
  } finally {
    await chrome.close();
    site.close();
  }
}
