import { randomBytes } from 'node:crypto';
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
import {
  blockStorage,
  forgetAll,
  leaveEarlierData,
  limitStorage,
  shareFolders,
  storedRecords,
} from './support/storage.ts';

const sample = (name: string) =>
  readFileSync(new URL(`../../../packages/shell/test/samples/${name}`, import.meta.url), 'utf8');
const VERSION_1 = sample('progress-1.json');

const unfinished = (page: Page) =>
  page.getByRole('region', { name: 'Unfinished games' }).getByRole('listitem');
const expectMoves = (page: Page, count: number) =>
  expect(board(page)).toHaveAttribute('data-moves', `${count}`);
const importText = (page: Page, text: string) =>
  page.getByLabel('Import').setInputFiles(fileOf('backup.json', text));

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

test('two tabs that go different ways each keep their line, through a reload', async ({
  page,
  context,
}) => {
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'DRRR');
  await expect.poll(() => storedRecords(page, 'game')).toHaveLength(1);
  const other = await context.newPage();
  await visit(other, await addressOf(SENTRY));
  for (const key of 'uuua') await board(other).press(key);
  await other.reload();
  await page.reload();
  await expectMoves(page, 4);
  await expectMoves(other, 2);
  await visit(page, 'progress/');
  await expect(unfinished(page)).toHaveText([/2 moves/, /4 moves/]);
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
  await expect(page.getByRole('status')).toHaveText(
    'Merged 1 result, 1 saved game, 1 pack, 1 draft and 1 unfinished pack.',
  );
  await expect(page.getByRole('link', { name: /^Homework/ })).toContainText('1 of 1 won');
  await importText(page, backup);
  await expect(page.getByRole('status')).toHaveText('Nothing in it was new.');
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

test('what earlier releases kept moves over, and so does what their tabs go on to save', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await leaveEarlierData(old, {
    'tileturn-progress': VERSION_1,
    'tileturn-draft-abc': sample('draft-1.json'),
  });
  await visit(page, 'progress/');
  await expect(unfinished(page)).toHaveCount(1);
  const { records, ...envelope } = JSON.parse(sample('progress-2.json'));
  const texts = records.map((record: object, name: number) => [
    `tileturn-record-${name}`,
    JSON.stringify({ ...envelope, records: [record] }),
  ]);
  await leaveEarlierData(old, Object.fromEntries(texts));
  await expect(page.getByRole('link', { name: /^Week 1/ })).toContainText('1 of 2 won');

  await page.clock.setFixedTime(Date.now() + 8 * 24 * 3_600_000);
  await page.reload();
  const earlierKeys = () =>
    Object.keys(localStorage).filter((key) => /-(record|draft|progress)/.test(key));
  await expect.poll(() => page.evaluate(earlierKeys)).toEqual([]);
  await page.reload();
  const backup = await downloadedBy(page, 'Export');
  for (const text of [...Object.keys(JSON.parse(VERSION_1).results), 'Yard, unfinished', 'Week 1'])
    expect(backup).toContain(text);
});

test('a returning player never sees the empty progress that a page is built with', async ({
  page,
}) => {
  await leaveEarlierData(page, { 'tileturn-progress': VERSION_1 });
  await page.route('**/app/**/*.js', () => {});
  await page.goto('progress/', { waitUntil: 'commit' });
  await expect(page.getByText(/^0 of \d+ won/).first()).toBeAttached();
  await expect(page.getByText(/^0 of \d+ won/).first()).toBeHidden();
});

test('a won level shows its best result, and replays it', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await win(page, 'ararrr');
  await button(page, 'again').click();
  await expect(page.getByText(/Your best:\s+6 moves/)).toBeVisible();
  await button(page, 'Watch your best').click();
  await expectMoves(page, 6);
  await button(page, 'my turn').click();
  await board(page).press('u');
  await expect(board(page)).toHaveAttribute('data-status', 'won');

  await page.reload();
  await expect(page.getByText(/best.*6 moves/i)).toBeVisible();
  await board(page).press('b');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, 6);
});

for (const granted of [true, false]) {
  test(`after a win the site asks once to keep its storage, which is ${granted ? 'granted' : 'refused'}`, async ({
    page,
  }) => {
    await page.addInitScript((granted) => {
      navigator.storage.persisted = async () => granted && 'asked' in sessionStorage;
      navigator.storage.persist = async () => {
        document.body.dataset.asked = sessionStorage.asked = 'yes';
        return granted;
      };
    }, granted);
    await visit(page, 'play/mario/1/');
    await expect(page.locator('body')).not.toHaveAttribute('data-asked');
    await win(page, await bestMoves(campaignLevel('mario', 1)));
    await expect(page.locator('body')).toHaveAttribute('data-asked');
    await visit(page, '');
    await expect(button(page, 'Save a backup')).toHaveCount(granted ? 0 : 1);
    await expect(page.locator('body')).not.toHaveAttribute('data-asked');
  });
}

test('with storage blocked the game plays, says what is not saved, and guards it', async ({
  page,
}) => {
  await page.addInitScript(blockStorage);
  await visit(page, await addressOf(SNAIL));
  await win(page, 'rarrr');
  await expect(page.getByRole('alert')).toHaveText(
    "Not saved: your result on “Test level” and your game on “Test level”. This browser's storage is blocked.",
  );
  expect(await downloadedBy(page, 'Save a backup')).toContain('"moves":"rarrr"');

  const [asked, reloaded] = [page.waitForEvent('dialog'), page.waitForEvent('load')];
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).accept();
  await reloaded;
  await visit(page, 'builder/');
  await page.getByLabel('Author').fill('Ada');
  await expect(page.getByText('This pack is not being saved')).toBeVisible();
});

/** A megabyte that the browser cannot compress. Such a level is broken, but is kept. */
const bulk = () => randomBytes(750_000).toString('base64');

const isStored = async (page: Page, title: string) =>
  (await storedRecords(page, 'outline')).some((it) => it.title === title);

const refusal = (page: Page) => page.getByRole('alert').filter({ hasText: 'Not saved' });

/** Opens a pack of one level, and waits until it is stored or refused. */
async function addPack(page: Page, title: string, level: string) {
  const levels = [{ game: 'mario', level: [level] }];
  const pack = { format: 'tileturn-pack', version: 1, title, levels };
  await link(page, 'Open').click();
  await page.getByLabel('Choose files').setInputFiles(fileOf('pack.json', JSON.stringify(pack)));
  await expect
    .poll(async () => (await isStored(page, title)) || refusal(page).isVisible())
    .toBe(true);
}

async function deletePack(page: Page, title: string) {
  await button(page, `Delete ${title}`).click();
  await button(page, 'Delete').click();
  await expect.poll(() => isStored(page, title)).toBe(false);
}

test('with storage over its limit, a deletion still frees room', async ({ page, site }) => {
  await limitStorage(page, site, 3_000_000);
  await visit(page, 'open/');
  await addPack(page, 'Old', bulk());
  await expect(refusal(page)).toHaveCount(0);
  await shareFolders(page, 'check');
  await limitStorage(page, site, 500_000);
  await addPack(page, 'New', bulk() + bulk() + bulk());
  await link(page, 'Make room').click();
  await page.getByText(/^\s*Packs \(/).click();
  await deletePack(page, 'Old');
});

test('with storage full, an import changes nothing, and a pack is saved once there is room', async ({
  page,
  site,
}) => {
  await limitStorage(page, site, 4_000_000);
  await visit(page, 'open/');
  // The browser counts its room loosely, so packs are added until it refuses one.
  let title = '';
  for (let number = 1; number < 9 && !(await refusal(page).count()); number++) {
    title = `Pack ${number}`;
    await addPack(page, title, bulk());
  }
  await expect(page.getByRole('alert')).toHaveText(
    `Not saved: the pack “${title}”. This browser's storage is full.`,
  );

  await link(page, 'Make room').click();
  const drafts = { large: sample('draft-1.json').replace('Yard', `${bulk()}${bulk()}`) };
  await importText(page, JSON.stringify({ ...JSON.parse(sample('progress-2.json')), drafts }));
  await expect(page.getByRole('status')).toContainText('storage is full. Nothing was changed.');
  await expect(unfinished(page)).toHaveCount(0);

  await page.getByText(/^\s*Packs \(/).click();
  // The browser may count what a deletion freed only at the next write, so two packs go.
  for (const pack of ['Pack 1', 'Pack 2']) await deletePack(page, pack);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await isStored(page, title)).toBe(true);
});

test('a journal of version 1, left by a page that ended, is stored and removed', async ({
  page,
}) => {
  await leaveEarlierData(page, { 'tileturn-unsaved-1': sample('journal-1.json') });
  await visit(page, 'progress/');
  await expect(unfinished(page)).toHaveText([/2 moves/]);
  await expect.poll(() => page.evaluate(() => 'tileturn-unsaved-1' in localStorage)).toBe(false);
  expect(await storedRecords(page, 'game')).toHaveLength(1);
});
