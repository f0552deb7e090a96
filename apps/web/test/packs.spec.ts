import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { readPack, writePack } from '@tileturn/shell/packs';
import { addressOf, level, packAddressOf, packOf, SENTRY, SNAIL } from './support/levels.ts';
import {
  accessibilityFaults,
  board,
  button,
  downloadedBy,
  expect,
  fileOf,
  link,
  test,
  visit,
  win,
} from './support/site.ts';

const snail = { ...SNAIL, title: 'Snail' };
const sentry = { ...SENTRY, title: 'Sentry' };
const broken = { game: 'mario', title: 'Typo', files: ['  ? I\n#####'] };
const hopeless = level('mario', ['    I\n## ##'], 'Pit');

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const levels = (page: Page) => page.locator('main ol').first().getByRole('listitem');

test('a pack is played from its link to its ending, found again, and removed', async ({ page }) => {
  await visit(page, `${await packAddressOf(packOf('<b>Week</b> 1', snail, broken, sentry))}).`);
  await expect(heading(page)).toHaveText('<b>Week</b> 1');
  await expect(levels(page)).toHaveText([
    /Snail\s+Par 5/,
    /Typo\s+Broken: .*"\?"/,
    /Sentry\s+Par 6/,
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await link(page, 'Play').click();
  await win(page, 'rarrr');
  await button(page, 'next level').click();
  await expect(heading(page)).toHaveText('Sentry');
  await page.reload();
  await win(page, 'DRRRRU');
  await button(page, 'finish').click();
  await expect(page.getByRole('region', { name: 'Ending' })).toContainText('6 of 6 stars');
  expect(await accessibilityFaults(page)).toEqual([]);
  const address = page.url();

  await visit(page, 'packs/');
  await expect(page.getByRole('link', { name: 'Week' })).toContainText('2 of 2 won');
  await button(page, 'Remove <b>Week</b> 1').click();
  await button(page, 'Remove').click();
  await visit(page, address);
  await expect(heading(page)).toHaveText('This pack is not in your library');
});

test('a pack of 1,000 levels opens from a file, and its link gives way to the file', async ({
  page,
}) => {
  const many = Array.from({ length: 1000 }, (_, index) => {
    const coins = index.toString(2).padStart(10, '0').replaceAll('0', ' ').replaceAll('1', '$');
    return { game: 'mario', title: `Walk ${index + 1}`, files: [` ${coins}I\n${'#'.repeat(12)}`] };
  });
  const pack = packOf('Marathon', ...many);
  await visit(page, 'open/');
  await page.getByLabel('Choose files').setInputFiles(fileOf('m.json', writePack(pack)));
  await expect(levels(page)).toHaveCount(1000);
  await expect(levels(page).last()).toContainText('Par 11');

  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText(/too long.*Send the file/);
  expect(readPack(await downloadedBy(page, 'Download')).id).toBe(pack.id);
});

test('a pack opens from a folder with a manifest', async ({ page }, info) => {
  const folder = info.outputPath('course');
  const manifest = {
    title: 'Course',
    levels: [{ path: 'yard', title: 'Yard' }, 'a.txt', '../x.txt'],
  };
  const files = {
    'manifest.json': JSON.stringify(manifest),
    'a.txt': SNAIL.files[0]!,
    'yard/map.txt': SENTRY.files[0]!,
    'yard/guards.txt': SENTRY.files[1]!,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await visit(page, 'open/');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(heading(page)).toHaveText('Course');
  await expect(levels(page)).toHaveText([/Yard\s+Par 6/, /a\s+Par 5/, /outside the pack's folder/]);
});

test('a link made on another site opens when it is pasted, or saved in a file', async ({
  page,
}) => {
  const address = `https://example.org/${await packAddressOf(packOf('Abroad', snail))}`;
  await visit(page, 'open/');
  await page.getByLabel('paste a link').fill(`(${address.slice(0, 60)} ${address.slice(60)})`);
  await button(page, 'Open link').click();
  await expect(heading(page)).toHaveText('Abroad');

  await visit(page, 'open/');
  await page.getByLabel('Choose files').setInputFiles(fileOf('link.txt', `${address}\n`));
  await expect(heading(page)).toHaveText('Abroad');
});

test('a pack is built from drafts, through a reload, and only given out when winnable', async ({
  page,
}) => {
  for (const draft of [snail, sentry, hopeless]) {
    await visit(page, (await addressOf(draft)).replace('open/', `edit/${draft.game}/`));
    await page.locator('[data-verdict]').waitFor();
  }
  await visit(page, '');
  await link(page, 'Build a pack').click();
  await page.getByLabel('Title', { exact: true }).fill('Mine');
  await button(page, 'Add levels').click();
  for (const title of ['Pit', 'Snail', 'Sentry']) await page.getByLabel(title).check();
  await button(page, 'Add to the pack').click();
  await expect(levels(page)).toHaveText([/Cannot be won/, /Par 5/, /Par 6/]);
  await expect(button(page, 'Download')).toBeDisabled();
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, 'Remove').first().dblclick();
  await button(page, 'Move down').first().click();
  await page.getByLabel('Lesson').first().fill('Go round.');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('Every level can be won.');
  expect(readPack(await downloadedBy(page, 'Download'))).toMatchObject({
    title: 'Mine',
    levels: [
      { title: 'Sentry', key: SENTRY.key, lesson: 'Go round.' },
      { title: 'Snail', key: SNAIL.key },
    ],
  });

  await button(page, 'Share').click();
  await visit(page, await page.getByLabel('Link', { exact: true }).inputValue());
  await link(page, 'Play').click();
  await expect(board(page)).toBeVisible();
  await expect(page.getByText('Go round.').first()).toBeVisible();
});

test('a new edition keeps the stars of the levels that did not change', async ({ page }) => {
  await visit(page, await packAddressOf(packOf('Week 1', snail, broken)));
  await link(page, 'Play').click();
  await win(page, 'rarrr');
  await button(page, 'finish').click();
  await link(page, 'New edition').click();
  await button(page, 'Edit').last().click();
  await page.getByLabel('level.txt', { exact: true }).fill('    I\n#####');
  await page.locator('[data-verdict=solved]').waitFor();
  await page.goBack();

  await page.getByLabel('Place in the pack').last().fill('1');
  await button(page, 'Add to my library').click();
  await expect(levels(page)).toHaveText([/Typo\s+Par 4\s*$/, /Snail\s+5 moves\s+Par 5/]);
});

test('a pack in the making of version 1 opens, and two tabs build it together', async ({
  page,
  context,
}) => {
  const plan = readFileSync(
    new URL('../../../packages/shell/test/samples/plan-1.json', import.meta.url),
    'utf8',
  );
  await page.goto('icon.svg');
  await page.evaluate((text) => localStorage.setItem('tileturn-plan-old', text), plan);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await visit(tab, 'builder/');
    await link(tab, 'Carry on').click();
    await expect(tab.getByLabel('Lesson')).toHaveValue('Attack first.');
  }
  await other.getByLabel('Author').fill('Bo');
  await expect(page.getByLabel('Author')).toHaveValue('Bo');
  await page.getByLabel('Title', { exact: true }).fill('Ours');
  await other.reload();
  expect(readPack(await downloadedBy(other, 'Download'))).toMatchObject({
    title: 'Ours',
    author: 'Bo',
    levels: [{ key: SNAIL.key }],
  });
});
