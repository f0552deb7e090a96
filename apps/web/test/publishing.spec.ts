import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { host } from './support/host.ts';
import { addressOf, KEY_OF_MOVE, level, packAddressOf, packOf, SNAIL } from './support/levels.ts';
import { blogWith, command, exportTo, sandboxed, TEA } from './support/publishing.ts';
import {
  accessibilityFaults,
  board,
  button,
  downloadedBy,
  expect,
  test,
  visit,
  win,
} from './support/site.ts';
import { blockStorage } from './support/storage.ts';

test('the site and the command export the same game, which plays from a disk', async ({
  page: site,
  browser,
}, info) => {
  const file = exportTo(info.outputDir, 'tea.html', TEA);
  await visit(site, await packAddressOf(TEA));
  await button(site, 'Share').click();
  expect((await downloadedBy(site, 'Export as a game')) === readFileSync(file, 'utf8')).toBe(true);

  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const asked = new Set<string>();
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.add(request.url()));
  await visit(page, pathToFileURL(file).href);
  await expect(page).toHaveTitle(TEA.title);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TEA.title);
  await expect(page.getByText('by Ada')).toBeVisible();

  await button(page, 'Play').click();
  await expect(page.getByText(TEA.levels[0]!.lesson!).first()).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Par is the fewest moves');
  await page.keyboard.press('Escape');
  await win(page, 'rarrr');
  await button(page, 'next level').click();
  await page.reload();
  await button(page, 'hint').click();
  await expect(page.getByRole('status').filter({ hasText: 'Hint:' })).toBeVisible();
  await win(page, 'DRRRRU');
  await button(page, 'finish').click();
  await expect(page.getByRole('region', { name: 'Ending' })).toContainText('5 of 6 stars');
  await expect(page.locator('a, nav')).toHaveCount(0);
  expect([...asked]).toEqual([pathToFileURL(file).href]);

  await page.setViewportSize({ width: 320, height: 200 });
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.close();
});

test('games on one host keep their progress apart, and a contest gives no help', async ({
  page,
}, info) => {
  exportTo(info.outputDir, 'tea.html', TEA);
  exportTo(info.outputDir, 'contest.html', packOf('Contest', ...TEA.levels), '--no-solutions');
  const { url, close } = await host({ folder: info.outputDir });
  await visit(page, `${url}tea.html`);
  await button(page, 'Play').click();
  await win(page, 'rarrr');
  await page.goBack();
  await expect(button(page, 'Continue level 2')).toBeVisible();

  await visit(page, `${url}contest.html`);
  await button(page, 'Play').click();
  await expect(button(page, 'undo')).toBeVisible();
  await expect(page.getByRole('button', { name: /hint|solution|share|edit/i })).toHaveCount(0);
  await page.keyboard.type('iv');
  await win(page, 'rarrr');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Hand in my results').click();
  writeFileSync(info.outputPath('ann.txt'), await downloadedBy(page, 'Download'));
  const [marks] = JSON.parse(command(info.outputDir, 'mark', 'contest.html', 'ann.txt', '--json'));
  expect(marks.levels).toMatchObject([{ stars: 3 }, { stars: 0 }]);

  await visit(page, `${url}tea.html`);
  await expect(button(page, 'Continue level 2')).toBeVisible();
  close();
});

test('the site refuses to export a hopeless level, by name', async ({ page }) => {
  await visit(
    page,
    await packAddressOf(packOf('Mixed', SNAIL, level('prison', ['P#E', ''], 'Cell'))),
  );
  await expect(page.getByRole('link', { name: /Cell/ })).toContainText('Cannot be won');
  await button(page, 'Share').click();
  await button(page, 'Export as a game').click();
  await expect(page.getByRole('dialog')).toContainText('Level 2, Cell, cannot be won.');
});

/** Shows a page that frames a game, and checks that the game leaves its keys and wheel alone. */
async function readBlog(page: Page, folder: string, frameCode: string) {
  writeFileSync(join(folder, 'blog.html'), blogWith(frameCode));
  const { url, close } = await host({ folder });
  await page.goto(`${url}blog.html`);
  close();
  const frame = page.frameLocator('iframe');
  const scrolled = () => page.evaluate(() => scrollY);
  await frame.getByRole('heading', { level: 1 }).waitFor();
  await page.keyboard.type('sad words');
  await expect(page.locator('input')).toHaveValue('sad words');
  expect(await scrolled()).toBe(0);

  await page.evaluate(() => scrollTo(0, 1900));
  await expect(async () => {
    await page.mouse.move(300, 400);
    await page.mouse.wheel(0, 20);
    await expect.poll(scrolled, { timeout: 1000 }).toBeGreaterThan(1900);
  }).toPass();
  return { frame, scrolled };
}

async function expectPostedWin(page: Page, title: string) {
  for (const move of 'rarrr') await page.keyboard.press(KEY_OF_MOVE[move]!);
  const posted = { type: 'tileturn:won', title, moves: 'rarrr', stars: 3 };
  await expect.poll(() => page.evaluate('posted')).toEqual([posted]);
}

test('a game in a sandboxed frame plays without storage, and never moves its host', async ({
  page,
}, info) => {
  exportTo(info.outputDir, 'tea.html', TEA);
  const portal = await host({ folder: info.outputDir });
  const { frame, scrolled } = await readBlog(
    page,
    info.outputDir,
    sandboxed(`${portal.url}tea.html`),
  );
  await frame.getByRole('button', { name: 'Play', exact: true }).click();
  const place = await scrolled();
  await frame.locator('[data-status]').waitFor();
  await expectPostedWin(page, '<b>Snail</b>');
  await expect(frame.getByText('Progress cannot be saved here.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('Sentry');
  await page.keyboard.press('i');
  await expect(frame.getByRole('status').filter({ hasText: 'Hint:' })).toBeVisible();
  await page.mouse.wheel(0, 300);
  await page.keyboard.press('q');
  await expect(frame.getByRole('button', { name: /Sentry/ })).toBeFocused();
  expect(await scrolled()).toBe(place);
  portal.close();
});

test('the embed code of a level shows it alone, and a Tab gives it the keys', async ({
  page,
}, info) => {
  await visit(page, await addressOf(SNAIL));
  await board(page).press('x');
  const code = await page.getByLabel('Embed code').inputValue();
  const { frame } = await readBlog(page, info.outputPath(), code);
  await expect(frame.locator('[data-status]')).toHaveAttribute('data-moves', '0');
  await expect(frame.locator('a, nav')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expectPostedWin(page, SNAIL.title);
});

test('a framed link keeps its pack through a reload, with no storage', async ({
  page,
  site,
}, info) => {
  await page.addInitScript(blockStorage);
  const code = `<iframe src="${site}${await packAddressOf(TEA)}" width="800" height="560"></iframe>`;
  const { frame } = await readBlog(page, info.outputPath(), code);
  const inner = page.frames()[1]!;
  await Promise.all([page.waitForEvent('framenavigated'), inner.evaluate('location.reload()')]);
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(TEA.title);
  await expect(frame.getByRole('alert')).toHaveCount(0);
  await expect(frame.locator('a, nav')).toHaveCount(0);
});

test('a page names itself for link previews, with no script', async ({ request }) => {
  const PAGES = {
    '': 'tile puzzles',
    'open/': 'shared puzzle',
    'play/prison/': 'Prison Escape',
    'play/mario/3/': 'Heads up',
    'play/prison/daily/': 'daily level of Prison Escape',
  };
  for (const [address, title] of Object.entries(PAGES)) {
    const html = await (await request.get(address)).text();
    expect(html.match(/<title>/g)).toHaveLength(1);
    expect(html.match(/<meta name="description" content="[^"]{20}/g)).toHaveLength(1);
    expect(/property="og:title" content="([^"]*)/.exec(html)![1]).toContain(title);
  }
});

test('Back from a level returns to its place in the list', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'play/prison/27/');
  await button(page, 'Back').click();
  const card = page.getByRole('link', { name: /^27 / });
  await expect(card).toBeFocused();
  await expect(card).toBeInViewport({ ratio: 1 });
});

test('Next passes over hopeless and won levels in an embedded pack, and says so', async ({
  page,
}) => {
  const walk = (row: string) => level('mario', [`${row}\n#####`]);
  const pack = packOf('Mixed', SNAIL, level('prison', ['P#E', '']), walk('*I'), walk('* I'));
  await visit(page, (await packAddressOf(pack)).replace('#', '?embed#'));
  await expect(page.getByRole('button', { name: /^2 / })).toContainText('Cannot be won');
  await page.getByRole('button', { name: /^3 / }).click();
  await win(page, 'r');
  await page.keyboard.press('q');
  await page.getByRole('button', { name: /^1 / }).click();
  await win(page, 'rarrr');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('skips level 3');
  await button(page, 'next level').click();
  await win(page, 'rr');
  await button(page, 'finish').click();
  await expect(page.getByRole('region', { name: 'Ending' })).toContainText('3 of 3 levels won');
});
