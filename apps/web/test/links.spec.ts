import { readFileSync } from 'node:fs';
import { readLink } from '@tileturn/shell/links';
import { addressOf, campaignLevel, level, SENTRY, SNAIL } from './support/levels.ts';
import { board, button, expect, figure, pressMoves, test, visit } from './support/site.ts';

test('a shared win can be watched and beaten in another browser', async ({
  page,
  browser,
  site,
}) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'aararrr');
  await button(page, 'challenge').click();
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  expect(link.startsWith(`${site}open/#`)).toBe(true);
  expect(await readLink(link)).toEqual({ puzzle: SNAIL, moves: 'aararrr' });
  await page.getByLabel('Include my 7 moves').uncheck();
  await expect(async () =>
    expect((await readLink(await field.inputValue())).moves).toBe(''),
  ).toPass();

  const friend = await browser.newPage();
  await visit(friend, link);
  await expect(friend.locator('.caption')).toContainText('The sender won this in 7 moves.');
  await button(friend, 'Watch their moves').click();
  await expect(board(friend)).toHaveAttribute('data-status', 'won');
  await button(friend, 'my turn').click();
  await pressMoves(friend, 'rarrr');
  await expect(friend.getByRole('region', { name: 'Result' })).toContainText(
    'That beats their 7 moves.',
  );
  await friend.close();
});

test('Share offers the level alone, and says when a link is too long', async ({ page }) => {
  const noise = Array.from(
    { length: 30_000 },
    (_, x) => ' #'[Math.abs(Math.round(Math.sin(x * x) * 1e6)) % 2],
  );
  const long = level('mario', [`${noise.join('')}#\n\n${'#'.repeat(30_001)}`]);
  await visit(page, await addressOf(long));
  await pressMoves(page, 'r');
  await page.keyboard.press('x');
  await expect(page.getByRole('dialog')).toContainText('too long for some chat apps');
  expect(
    (await readLink(await page.getByRole('textbox', { name: 'Link' }).inputValue())).moves,
  ).toBe('');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'level.txt').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(long.files[0]);
});

test('another link in the same tab opens its own level', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'r');
  await page.goto(await addressOf(SENTRY));
  await expect(board(page)).toHaveAttribute('data-game', 'prison');
  await expect(figure(page, 'Moves')).toHaveText('0');
});

test('a cut, altered or newer link gets a message and no level', async ({ page }) => {
  const address = await addressOf(SNAIL);
  for (const [broken, message] of [
    [address.slice(0, -14), 'cut short or altered'],
    [address.replace('#1.', '#2.'), 'newer Tileturn'],
    [address.replace('#1.', '#1.%'), 'cut short or altered'],
  ] as const) {
    await visit(page, broken);
    await expect(page.getByRole('status')).toContainText(message);
    await expect(board(page)).toHaveCount(0);
  }
});

test('a title with markup stays text', async ({ page }) => {
  const title = '</title><img src=x onerror=alert(1)>&amp;';
  await visit(page, await addressOf(level('mario', [...SNAIL.files], title)));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page).toHaveTitle(`${title} · Tileturn`);
  await pressMoves(page, 'r');
  await visit(page, '');
  await expect(page.getByRole('link', { name: `Continue ${title}` })).toBeVisible();
});

test('a level in play opens in the editor', async ({ page }) => {
  await visit(page, 'play/prison/2/');
  await button(page, 'Edit this level').click();
  await expect(page).toHaveURL(/edit\/prison\//);
  const [map] = campaignLevel('prison', 2).files;
  await expect(page.getByRole('textbox', { name: 'map.txt' })).toHaveValue(map!);
});
