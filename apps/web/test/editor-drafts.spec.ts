import type { Page } from '@playwright/test';
import { campaign } from '@tileturn/shell/built-in';
import {
  button,
  expectVerdict,
  openEditor,
  sharedLink,
  text,
  titleField,
} from './editor-support.ts';
import { accessibilityFaults, expect, test, visit } from './support/site.ts';
import { blockStorage, leaveEarlierData, storedRecords } from './support/storage.ts';

const MINE = '  I\n###\n';

const stored = (page: Page) => expect.poll(() => storedRecords(page, 'draft'));

const showDrafts = (page: Page) => page.getByRole('link', { name: 'Drafts' }).click();

test('a level from play becomes one new draft, beside the earlier one', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await titleField(page).fill('Mine');
  await text(page, 'level').fill(MINE);

  await visit(page, 'play/mario/1/');
  const title = await page.getByRole('heading', { level: 1 }).innerText();
  await button(page, 'Edit this level').click();
  await expect(titleField(page)).toHaveValue(title);
  await titleField(page).fill('Remix');
  await page.reload();
  await expect(titleField(page)).toHaveValue('Remix');
  await stored(page).toHaveLength(2);

  await showDrafts(page);
  await page.getByRole('link', { name: /^Mine/ }).click();
  await expect(text(page, 'level')).toHaveValue(MINE);
});

test('the home shows the drafts of both games, and a double click loses none', async ({ page }) => {
  for (const game of ['mario', 'prison']) {
    await openEditor(page, `edit/${game}/`);
    await titleField(page).fill(`My ${game}`);
  }
  await showDrafts(page);
  const cards = page.getByRole('link', { name: /^My/ });
  await expect(cards).toHaveText([/My prison/, /My mario/]);
  await button(page, 'Delete: My prison').dblclick();
  await expect(page.getByText('1 deleted draft')).toBeVisible();
  await button(page, 'Undo deleting My prison').click();
  await expect(cards.first().locator('[data-piece="prisoner"]')).toBeVisible();

  await page.keyboard.press('Enter');
  await expect(button(page, 'Undo deleting My prison')).toBeFocused();
  await button(page, 'Delete: My mario').click();
  await page.reload();
  await page.getByText('2 deleted drafts').click();
  await button(page, 'Restore: My mario').click();
  await button(page, 'Delete these for good…').dblclick();
  await stored(page).toHaveLength(2);
  await button(page, 'Delete for good').click();
  await stored(page).toMatchObject([{ title: 'My mario' }]);
});

test('a draft starts from a campaign level, a generated one or files', async ({ page }) => {
  await visit(page, 'edit/');
  const title = titleField(page);
  const prison = page.getByRole('region', { name: 'Prison Escape' });
  await prison.getByLabel('Campaign level').selectOption({ index: 4 });
  await prison.getByRole('button', { name: 'Copy' }).click();
  await expect(title).toHaveValue(campaign('prison')[4]!.title);
  await showDrafts(page);
  await prison.getByLabel('Difficulty').selectOption('Difficulty 3');
  await prison.getByRole('button', { name: 'Generate' }).click();
  await expect(title).toHaveValue(/^Seed .*difficulty 3$/);
  await expectVerdict(page, 'solved');

  await showDrafts(page);
  const file = (name: string, content: string) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  });
  await page
    .getByLabel('From files')
    .setInputFiles([file('watch.txt', '0 9 1\r\n'), file('yard.txt', 'P  E\r\n')]);
  await expect(title).toHaveValue('yard');
  await expect(text(page, 'map')).toHaveValue('P  E\n');
  await expectVerdict(page, 'invalid');
  await stored(page).toHaveLength(3);
});

test('a link pasted into an open editor opens, and a cut one says so', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill(MINE);
  const { hash } = new URL(await sharedLink(page));
  await text(page, 'level').fill('changed');
  await page.evaluate((to) => (location.hash = to), hash);
  await expect(text(page, 'level')).toHaveValue(MINE);

  await page.goBack();
  await expect(text(page, 'level')).toHaveValue('changed');

  await visit(page, `edit/prison/${hash}`);
  await expect(text(page, 'level')).toHaveValue(MINE);
  await stored(page).toHaveLength(2);

  await visit(page, `edit/mario/${hash.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('two tabs on one draft both keep their work', async ({ page, context }) => {
  await openEditor(page, 'edit/mario/');
  const other = await context.newPage();
  await openEditor(other, page.url());
  await text(other, 'level').fill('theirs');
  await stored(page).toMatchObject([{ files: ['theirs'] }]);
  await text(page, 'level').fill('mine');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expect(text(page, 'level')).toHaveValue('mine');
  await expect(text(other, 'level')).toHaveValue('theirs');
  await showDrafts(page);
  await expect(page.getByText('Copy from another tab')).toHaveCount(1);
});

test('a newer draft is left as it is', async ({ page }) => {
  const newer = '{"format":"tileturn-draft","version":2}';
  await leaveEarlierData(page, { 'tileturn-draft-abc': newer });
  await visit(page, 'edit/mario/?draft=abc');
  await expect(page.getByRole('alert')).toContainText('newer Tileturn');
  await button(page, 'Blank').first().click();
  await text(page, 'level').fill(MINE);
  await stored(page).toContainEqual(expect.objectContaining({ text: newer }));
});

test('with storage blocked the editor works, and says that it is not saving', async ({ page }) => {
  await page.addInitScript(blockStorage);
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill(MINE);
  await expectVerdict(page, 'solved');
  await expect(page.getByText('This draft is not being saved')).toBeVisible();
});

test('a double click that opens a draft does not paint on it', async ({ page }) => {
  await visit(page, 'edit/');
  const { x, y } = (await button(page, 'Blank').first().boundingBox())!;
  // Both clicks name their time, so a busy machine cannot pull them apart.
  const browser = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  async function click(clickCount: number, seconds: number) {
    const press = { x: x + 20, y: y + 20, clickCount, timestamp: began + seconds };
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await browser.send('Input.dispatchMouseEvent', { ...press, type, button: 'left' });
  }
  await click(1, 0);
  await expectVerdict(page, 'unsolvable');
  await click(2, 0.2);
  await expect(button(page, 'Undo')).toBeDisabled();
  await click(1, 1);
  await expect(button(page, 'Undo')).toBeEnabled();
});
