import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  addressOf,
  bestMoves,
  campaignLevel,
  packAddressOf,
  packOf,
  SENTRY,
  SNAIL,
} from './support/levels.ts';
import {
  board,
  button,
  downloadedBy,
  expect,
  fileOf,
  link,
  pressMoves,
  test,
  visit,
  win,
} from './support/site.ts';

const VERSION_1 = readFileSync(
  new URL('../../../packages/shell/test/samples/progress-1.json', import.meta.url),
  'utf8',
);

const unfinished = (page: Page) =>
  page.getByRole('region', { name: 'Unfinished games' }).getByRole('listitem');
const expectMoves = (page: Page, count: number) =>
  expect(board(page)).toHaveAttribute('data-moves', `${count}`);
const importText = (page: Page, text: string) =>
  page.getByLabel('Import').setInputFiles(fileOf('backup.json', text));

/** Leaves this browser as a new one would be. */
async function forgetAll(page: Page) {
  await page.goto('icon.svg');
  await page.evaluate(() => localStorage.clear());
}

test('a reload in mid-level keeps the moves and what was undone', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'rar');
  await page.keyboard.press('u');
  await page.reload();
  await expectMoves(page, 2);

  await visit(page, '');
  await link(page, 'Continue Test level').click();
  await board(page).press('y');
  await pressMoves(page, 'rr');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
});

test('two tabs keep the wins of both, and a third shows them as they come', async ({
  page,
  context,
}) => {
  const [other, menu] = [await context.newPage(), await context.newPage()];
  await visit(page, 'play/prison/1/');
  await visit(other, await addressOf(SNAIL));
  await visit(menu, 'progress/');
  await win(page, await bestMoves(campaignLevel('prison', 1)));
  await win(other, 'rarrr');
  await expect(menu.getByRole('link', { name: /^Prison Escape by/ })).toContainText(
    / 1 of \d+ won/,
  );
  await expect(menu.getByRole('region', { name: 'Other wins' })).toContainText('Test level');
});

test('a tab that only looks does not take back the moves of another', async ({ page, context }) => {
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'D');
  await page.reload();
  await expectMoves(page, 1);
  const other = await context.newPage();
  await visit(other, await addressOf(SENTRY));
  await pressMoves(other, 'RRR');
  await other.goto('icon.svg');

  await board(page).press('p');
  await page.reload();
  await expectMoves(page, 4);
});

test('every unfinished game is listed, to resume or to delete', async ({ page }) => {
  await visit(page, 'play/mario/1/');
  await pressMoves(page, 'r');
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'DR');
  await visit(page, 'progress/');
  await expect(unfinished(page)).toHaveText([/Test level.*2 moves/s, /1 move/]);

  await button(page, 'Delete Test level').dblclick();
  await page.keyboard.press('Escape');
  await expect(unfinished(page)).toHaveCount(2);
  await button(page, 'Delete Test level').click();
  await button(page, 'Delete').click();
  await page.reload();
  await expect(unfinished(page)).toHaveCount(1);
  await link(page, 'Resume').click();
  await expect(page).toHaveURL(/play\/mario\/1\/$/);
  await expectMoves(page, 1);
});

test('an import of a later, different game keeps the longer one too', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'DRRR');
  await visit(page, 'progress/');
  const longer = await downloadedBy(page, 'Export');
  await forgetAll(page);
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'U');
  await visit(page, 'progress/');

  await importText(page, longer);
  await expect(unfinished(page)).toHaveText([/1 move/, /4 moves/]);
  await link(page, 'Resume').last().click();
  await expectMoves(page, 4);
});

test('a backup carries results, packs, drafts and packs in the making', async ({ page }) => {
  await visit(page, await packAddressOf(packOf('Homework', SNAIL)));
  await link(page, 'Play').click();
  await win(page, 'rarrr');
  await visit(page, (await addressOf(SENTRY)).replace('open/', 'edit/prison/'));
  await page.locator('[data-verdict]').waitFor();
  await visit(page, 'builder/');
  await page.getByLabel('Title', { exact: true }).fill('Next week');
  await visit(page, 'progress/');
  const backup = await downloadedBy(page, 'Export');
  await forgetAll(page);

  await visit(page, 'progress/');
  await importText(page, backup);
  await expect(page.getByRole('status')).toContainText('Added 1 draft. Added 1 unfinished pack.');
  await expect(page.getByRole('link', { name: /^Homework/ })).toContainText('1 of 1 won');
  await importText(page, backup);
  await expect(page.getByRole('status')).not.toContainText('Added');
  await importText(page, '{"format":');
  await expect(page.getByRole('status')).toContainText('Nothing was changed');
  await link(page, 'Packs').click();
  await expect(page.getByRole('heading', { name: 'Next week' })).toHaveCount(1);
});

test('the outcome of an import is in view on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'progress/');
  await importText(page, VERSION_1);
  await expect(page.getByRole('status')).toContainText('Merged');
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 1 });
});

test('progress of version 1 is there after an update', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate((text) => localStorage.setItem('tileturn-progress', text), VERSION_1);
  await visit(page, 'progress/');
  await expect(unfinished(page)).not.toHaveCount(0);
  const backup = await downloadedBy(page, 'Export');
  for (const key of Object.keys(JSON.parse(VERSION_1).results)) expect(backup).toContain(key);
});

test('a won level shows its best result, and replays it', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await win(page, 'ararrr');
  await page.reload();
  await expect(page.getByText(/best.*6 moves/i)).toBeVisible();
  await board(page).press('b');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, 6);
});

for (const granted of [true, false]) {
  test(`after a win the site asks to keep its storage, which is ${granted ? 'granted' : 'refused'}`, async ({
    page,
  }) => {
    await page.addInitScript((granted) => {
      navigator.storage.persist = async () => {
        document.body.dataset.asked = 'yes';
        return granted;
      };
    }, granted);
    await visit(page, 'play/mario/1/');
    await expect(page.locator('body')).not.toHaveAttribute('data-asked');
    await win(page, await bestMoves(campaignLevel('mario', 1)));
    await expect(page.locator('body')).toHaveAttribute('data-asked');
    await visit(page, '');
    await expect(page.locator('body')).toHaveAttribute('data-asked');
    await expect(button(page, 'Save a backup')).toHaveCount(granted ? 0 : 1);
  });
}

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
  test(`with storage ${state} the game plays, and nothing claims to be saved`, async ({ page }) => {
    await page.addInitScript(obstruct);
    await visit(page, await addressOf(SNAIL));
    await pressMoves(page, 'rarrr');
    await expect(board(page)).toHaveAttribute('data-status', 'won');
    await expect(page.getByRole('alert')).toHaveText(
      `Progress is not being saved. This browser's storage is ${state}.`,
    );

    await visit(page, 'progress/');
    await importText(page, VERSION_1);
    await expect(page.getByRole('status')).toContainText('The import could not be saved.');
    await visit(page, 'builder/');
    await page.getByLabel('Author').fill('Ada');
    await expect(page.getByText('This pack is not being saved')).toBeVisible();
  });
}
