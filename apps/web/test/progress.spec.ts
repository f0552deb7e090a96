import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readProgress, writeProgress } from '@tileturn/shell';
import { campaignLevel } from '@tileturn/shell/campaigns';
import { addressOf, bestMoves, SENTRY, SNAIL } from './support/levels.ts';
import { board, button, expect, figure, pressMoves, test, visit } from './support/site.ts';

const KEY = 'tileturn-progress';

const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key)!, KEY);
const wonKeys = async (page: Page) => Object.keys(readProgress(await stored(page)).results).sort();

test('a reload in mid-level keeps the moves and what was undone', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'rar');
  await page.keyboard.press('u');
  await page.reload();
  await expect(figure(page, 'Moves')).toHaveText('2');

  await visit(page, '');
  await button(page, 'Continue Test level').click();
  await board(page).press('y');
  await pressMoves(page, 'rr');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
});

test('two tabs keep the wins of both, and show them as they come', async ({ page, context }) => {
  const [other, menu] = [await context.newPage(), await context.newPage()];
  await visit(page, 'play/prison/1/');
  await visit(other, await addressOf(SNAIL));
  await visit(menu, 'progress/');
  const first = campaignLevel('prison', 1);
  await pressMoves(page, await bestMoves(first));
  await pressMoves(other, 'rarrr');
  await expect.poll(() => wonKeys(menu)).toEqual([SNAIL.key, first.key]);
  await expect(menu.getByText(/^1 of \d+ levels won/)).toBeVisible();
});

test('a result that another tab wrote over is put back', async ({ page, context }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'rarrr');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await expect.poll(() => wonKeys(page)).toEqual([SNAIL.key]);

  const other = await context.newPage();
  await other.goto('icon.svg');
  const results = { [SENTRY.key]: { stars: 3, score: 0, moves: 'DRRRRU' } } as const;
  await other.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [KEY, writeProgress({ results, games: [] })],
  );
  await expect.poll(() => wonKeys(other)).toEqual([SNAIL.key, SENTRY.key]);
});

test('import merges and keeps the best, export gives it back, and a bad file changes nothing', async ({
  page,
}) => {
  await visit(page, await addressOf(SNAIL));
  await expect(figure(page, 'Par')).toHaveText('5');
  await pressMoves(page, 'rarrr');
  await visit(page, 'progress/');
  const importText = (text: string) =>
    page
      .getByLabel('Import')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

  const sentry = { stars: 3, score: 0, moves: 'DRRRRU' } as const;
  const results = {
    [SENTRY.key]: sentry,
    [SNAIL.key]: { stars: 2, score: 0, moves: 'ararrr' },
  } as const;
  await importText(writeProgress({ results, games: [] }));
  await expect(page.getByRole('status')).toContainText('Merged 2 results');
  await importText('{"format":');
  await expect(page.getByRole('status')).toContainText('Nothing was changed');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(readProgress(readFileSync(await download.path(), 'utf8')).results).toEqual({
    [SENTRY.key]: sentry,
    [SNAIL.key]: { stars: 3, score: 0, moves: 'rarrr' },
  });
});

test('damaged progress is set aside, not lost', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate((key) => localStorage.setItem(key, '{"form'), KEY);
  await visit(page, '');
  await expect(page.getByRole('alert')).toContainText('set aside');
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(['{"form']);
});

const OBSTACLES = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  },
};

for (const [state, obstruct] of Object.entries(OBSTACLES)) {
  test(`with storage ${state} the game plays, and says so`, async ({ page }) => {
    await page.addInitScript(obstruct);
    await visit(page, await addressOf(SNAIL));
    await pressMoves(page, 'rarrr');
    await expect(board(page)).toHaveAttribute('data-status', 'won');
    await expect(page.getByRole('alert')).toHaveText(
      `Progress is not being saved. This browser's storage is ${state}.`,
    );
  });
}
