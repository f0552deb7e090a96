import type { Page } from '@playwright/test';
import { campaignLevel } from '@tileturn/shell/campaigns';
import {
  button,
  expectVerdict,
  openEditor,
  sharedLink,
  text,
  titleField,
} from './editor-support.ts';
import { accessibilityFaults, expect, test, visit } from './support/site.ts';

const MINE = '  I\n###\n';

const stored = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, value]) => (key.includes('draft') ? [value] : [])),
  );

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
  expect(await stored(page)).toHaveLength(2);

  await button(page, 'Drafts').click();
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expect(text(page, 'level')).toHaveValue(MINE);
  await button(page, 'Drafts').click();
  await button(page, 'Delete: Remix').click();
  await button(page, 'Delete for good: Remix').click();
  expect(await stored(page)).toHaveLength(1);
});

test('a draft starts from a campaign level, a generated one or files', async ({ page }) => {
  await openEditor(page, 'edit/prison/');
  const title = titleField(page);
  await button(page, 'Drafts').click();
  await page.getByLabel('Campaign level', { exact: true }).selectOption({ index: 4 });
  await button(page, 'Copy').click();
  await expect(title).toHaveValue(campaignLevel('prison', 5).title);
  await button(page, 'Drafts').click();
  await page.getByLabel('Difficulty', { exact: true }).selectOption('Difficulty 3');
  await button(page, 'Generate').click();
  await expect(title).toHaveValue(/^Seed .*difficulty 3$/);
  await expectVerdict(page, 'solved');

  await button(page, 'Drafts').click();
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
  expect(await stored(page)).toHaveLength(4);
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
  expect(await stored(page)).toHaveLength(2);

  await visit(page, `edit/mario/${hash.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('two tabs on one draft both keep their work', async ({ page, context }) => {
  await openEditor(page, 'edit/mario/');
  const other = await context.newPage();
  await openEditor(other, page.url());
  await text(other, 'level').fill('theirs');
  await expect.poll(async () => String(await stored(page))).toContain('theirs');
  await text(page, 'level').fill('mine');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expect(text(page, 'level')).toHaveValue('mine');
  await expect(text(other, 'level')).toHaveValue('theirs');
});

test('a newer draft is left as it is', async ({ page }) => {
  const newer = '{"format":"tileturn-draft","version":2}';
  await visit(page, './');
  await page.evaluate((draft) => localStorage.setItem('tileturn-draft-abc', draft), newer);
  await visit(page, 'edit/mario/?draft=abc');
  await expect(page.getByRole('alert')).toContainText('newer Tileturn');
  await button(page, 'Blank').click();
  await text(page, 'level').fill(MINE);
  expect(await stored(page)).toContain(newer);
});

test('with storage blocked the editor works, and says that it is not saving', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill(MINE);
  await expectVerdict(page, 'solved');
  await expect(page.getByText('This draft is not being saved')).toBeVisible();
});
