import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import {
  button,
  draw,
  enter,
  expectVerdict,
  openEditor,
  pixelOf,
  press,
  sharedLink,
  text,
  titleField,
  verdict,
} from './editor-support.ts';
import { BUILD } from './support/host.ts';
import { accessibilityFaults, board, expect, pressMoves, test, visit } from './support/site.ts';

const COMMAND = createRequire(import.meta.url).resolve('tileturn/dist/tileturn.js');

const tileturn = (...words: string[]) =>
  JSON.parse(execFileSync(process.execPath, [COMMAND, ...words, '--json'], { encoding: 'utf8' }));

const marks = (page: Page, kind: string) => page.getByRole('application').locator(`path.${kind}`);

async function winEverywhere(browser: Browser, link: string, title: string, moves: string) {
  const context = await browser.newContext();
  const friend = await context.newPage();
  await visit(friend, link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(title);
  await pressMoves(friend, moves);
  await expect(board(friend)).toHaveAttribute('data-status', 'won');
  await context.close();
  expect(tileturn('replay', link, '--moves', moves)).toMatchObject({
    status: 'won',
    turns: moves.length,
  });
}

test('a mario level is drawn, becomes winnable, and is won from its link', async ({
  page,
  browser,
}) => {
  await openEditor(page, 'edit/mario/');
  await titleField(page).fill('<b>Hill</b>');
  await draw(page, 'wall', [2, 6], [3, 6]);
  await draw(page, 'monster', [5, 6]);
  await draw(page, 'coin', [9, 1]);
  await expect(verdict(page)).toContainText(/Cannot be won\s+It has no goal/);
  await draw(page, 'goal', [6, 6]);
  await expect(verdict(page)).toContainText(/Winnable\s+Par 7\. .*Difficulty \d of 5/);
  await expect(text(page, 'level')).toHaveValue(/^ {2}## @I +$/m);
  await expect(page.getByRole('list', { name: 'Analysis' })).toContainText('1 coin that no win');
  await expect(marks(page, 'lost')).toHaveAttribute('d', /^M9 1/);
  await expect(marks(page, 'solution')).toHaveAttribute('d', /^M0 6.*H6V6$/);

  await winEverywhere(browser, await sharedLink(page), '<b>Hill</b>', 'rrrrarr');
});

test('a prison is drawn, becomes winnable, and is won from its link', async ({ page, browser }) => {
  await openEditor(page, 'edit/prison/');
  await titleField(page).fill('Yard');
  await draw(page, 'exit', [6, 10]);
  await draw(page, 'guard', [5, 9], [6, 9]);
  await expect(marks(page, 'blocker')).toHaveAttribute('d', /^M6 9/);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('Cannot be won');
  await button(page, 'Keep editing').click();

  await button(page, 'Record').click();
  await press(page, 'ArrowUp ArrowUp ArrowLeft Backspace ArrowDown ArrowDown Escape');
  await expect(text(page, 'guards')).toHaveValue('9 6 1 U U D D\n');
  await expect(verdict(page)).toContainText(/Winnable\s+Par 6/);

  await winEverywhere(browser, await sharedLink(page), 'Yard', 'LRRRRR');
});

test('the keyboard alone draws, undoes, tests and comes back', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await press(page, 'ArrowRight 3 Shift+ArrowRight ArrowRight 6 Space ArrowLeft Delete');
  await expect(text(page, 'level')).toHaveValue(/^ \$ I +$/m);
  await press(page, 'u u y');
  await expect(text(page, 'level')).toHaveValue(/^ \$\$I +$/m);
  await press(page, 't');
  await pressMoves(page, 'rrr');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await press(page, 'Escape');
  await verdict(page).waitFor();
  await press(page, 'Control+z');
  await expect(text(page, 'level')).toHaveValue(/^ \$\$ +$/m);
});

test('guards are typed, reordered and followed through time', async ({ page }) => {
  await openEditor(page, 'edit/prison/');
  await text(page, 'guards').fill('5,5,1\n2 1 1 L R\n');
  await button(page, 'Guard 1').click();
  await enter(page, 'Range', 2);
  await page.getByLabel('Patrol').pressSequentially('u d');
  await expect(page.getByLabel('Patrol')).toHaveValue('u d');
  await button(page, 'Later').click();
  await expect(text(page, 'guards')).toHaveValue('2 1 1 L R\n5 5 2 U D\n');

  // The wall takes its first step, so after one round it has drifted.
  await page.getByRole('slider', { name: 'Turn' }).fill('2');
  const first = page.locator('g:has(> [data-piece="guard"])').first();
  await expect(first).toHaveAttribute('transform', 'translate(2 2)');
});

test('a number that is not confirmed goes where it was typed, and paints nothing', async ({
  page,
}) => {
  await openEditor(page, 'edit/prison/');
  await draw(page, 'guard', [5, 5]);
  const second = await pixelOf(page, 9, 5);
  await page.getByLabel('Range').fill('3');
  await page.mouse.click(second.x, second.y);
  await expect(text(page, 'guards')).toHaveValue('5 5 3\n5 9 1\n');

  await button(page, 'wall').click();
  await page.getByLabel('Width').fill('20');
  await page.mouse.move(second.x, second.y - 60);
  await page.mouse.down();
  await page.mouse.move(second.x + 40, second.y - 60);
  await page.mouse.up();
  await expect(text(page, 'map')).toHaveValue(/^#{20}\n(#[ PE]{18}#\n){10}#{20}\n$/);
});

test('the undo history outlasts Back from a test, another page and a reload', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await draw(page, 'goal', [3, 6]);
  await draw(page, 'coin', [1, 6]);
  await button(page, 'Test').click();
  await board(page).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Drafts' }).click();
  await page.getByRole('heading', { name: 'Your drafts' }).waitFor();
  await page.goBack();
  await button(page, 'Undo').click();
  await expect(text(page, 'level')).toHaveValue(/^ {3}I +$/m);
  await page.reload();
  await button(page, 'Undo').click();
  await expect(text(page, 'level')).toHaveValue(/^\s+#+\n$/);
});

test('a block is drawn, selected, moved, pasted and mirrored', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await button(page, 'Block').click();
  await draw(page, 'wall', [1, 5], [2, 6]);
  await draw(page, 'Select', [1, 5], [2, 6]);
  await draw(page, 'Select', [1, 5], [2, 5]);
  await press(page, 'Control+c Escape ArrowRight ArrowRight ArrowRight Control+v Escape');
  await button(page, 'Mirror').click();
  await expect(text(page, 'level')).toHaveValue(/^ {9}## ## {2}\n {9}## ## \*$/m);
});

test('an offer is previewed, applied and undone', async ({ page }) => {
  const level = '\n\n     I\n######\n';
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill(level);
  await button(page, 'Harder').click();
  await expect(page.getByText('Each is proved winnable')).toBeVisible();
  await page
    .getByRole('button', { name: /par goes from 5/ })
    .first()
    .click();
  await expect(page.locator('rect.changed').first()).toBeVisible();
  await expect(text(page, 'level')).toHaveValue(level);
  await button(page, 'Apply').click();
  await expect(verdict(page)).toContainText(/Winnable\s+Par [6-9]/);
  await button(page, 'Undo').click();
  await expect(text(page, 'level')).toHaveValue(level);
});

test('a level is saved as an image with its art', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await titleField(page).fill('Flat');
  await button(page, 'Download').click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save as image' }).click();
  expect((await download).suggestedFilename()).toBe('Flat.png');
  const [sky, soil] = await page
    .getByRole('dialog')
    .getByRole('img')
    .evaluate((image: HTMLImageElement) => {
      const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      return [5, 540].map((y) => [...canvas.getImageData(500, y, 1, 1).data]);
    });
  expect(sky![2]).toBeGreaterThan(sky![0]! + 50);
  expect(soil![0]).toBeGreaterThan(soil![2]! + 50);
});

test('a problem is marked in both views, and survives painting elsewhere', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill('    \n  ? \n####\n');
  await expectVerdict(page, 'invalid');
  await expect(page.locator('mark')).toHaveCount(1);
  await expect(page.locator('rect.problem')).toHaveAttribute('x', /^2\./);
  await draw(page, 'goal', [3, 1]);
  await expect(text(page, 'level')).toHaveValue('    \n  ?I\n####\n');
  await button(page, 'Test').click();
  await expect(page.getByRole('alert')).toHaveText('Fix the marked problems first.');
  await page.getByRole('button', { name: '2:3 Unknown tile' }).click();
  await page.keyboard.type('$');
  await expectVerdict(page, 'solved');
});

test('a size past the limit is refused, and the largest can be painted', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await enter(page, 'Width', 125_001);
  await expect(page.getByRole('alert')).toContainText('over the limit of 1,000,000 cells');
  await expect(page.getByLabel('Width')).toHaveValue('16');
  await enter(page, 'Width', 125_000);
  await page.getByRole('slider', { name: 'Across' }).fill('124999');
  await draw(page, 'goal', [124_998, 6]);
  await expect(page.getByText('Line 7, column 124999: goal.')).toBeAttached();
});

test('a download is a clean file that the command reads, and names what is new', async ({
  page,
}) => {
  await openEditor(page, 'edit/mario/');
  await text(page, 'level').fill('\n * i\n#####');
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog')).toContainText('a start marked with "*"');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'level.txt' }).click();
  const path = await (await download).path();
  expect(readFileSync(path, 'utf8')).toBe('\n * I\n#####\n');
  expect(tileturn('solve', 'mario', path)).toEqual({ result: 'solved', moves: 'rr' });
});

test("a play page loads none of the editor's code", async ({ page }) => {
  const MARKS = [/Only a part of it fits/, /a pit to fall/, /a guard with no moves/];
  let code = '';
  page.on('response', (response) => {
    const path = /app\/.*\.js$/.exec(response.url())?.[0];
    // The worker is one file, and has each game's editor for Suggest.
    if (path && !path.includes('/workers/')) code += readFileSync(join(BUILD, path), 'utf8');
  });
  const marksLoaded = () => MARKS.map((mark) => mark.test(code));
  await visit(page, 'play/mario/1/');
  await board(page).waitFor();
  expect(marksLoaded()).toEqual([false, false, false]);
  await openEditor(page, 'edit/mario/');
  expect(marksLoaded()).toEqual([true, true, false]);
});

test.describe('on the narrowest phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a finger paints and records', async ({ page, context }) => {
    await openEditor(page, 'edit/prison/');
    await button(page, 'guard').tap();
    const post = await pixelOf(page, 8, 5);
    await page.touchscreen.tap(post.x, post.y);
    for (const name of ['Record', 'Step left', 'Step right', 'Done'])
      await button(page, name).tap();
    await expect(text(page, 'guards')).toHaveValue('5 8 1 L R\n');

    await button(page, 'wall').tap();
    const fingers = await context.newCDPSession(page);
    const [from, to] = [await pixelOf(page, 2, 2), await pixelOf(page, 5, 2)];
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(text(page, 'map')).toHaveValue(/^# #### +#$/m);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test('axe finds nothing in the editor', async ({ page }) => {
  await openEditor(page, 'edit/mario/');
  await draw(page, 'goal', [3, 6]);
  await expectVerdict(page, 'solved');
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const name of ['Download', 'Help']) {
    await button(page, name).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, 'Escape');
  }

  await openEditor(page, 'edit/prison/');
  await draw(page, 'guard', [0, 0]);
  await enter(page, 'Width', 200);
  await button(page, 'Test').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Record').click();
  expect(await accessibilityFaults(page)).toEqual([]);

  await visit(page, 'edit/');
  await button(page, 'Delete: Untitled level').first().click();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a level of a pack leads back to it, and a recorded patrol takes letters', async ({
  page,
}) => {
  await visit(page, 'play/prison/4/');
  await page.getByRole('button', { name: /edit/i }).first().click();
  await expectVerdict(page, 'solved');
  await page.reload();
  await expectVerdict(page, 'solved');
  await press(page, 'g r u Space L r Enter');
  await expect(text(page, 'guards')).toHaveValue(/^6 3 1 U U D D D U U L R\n/);
  await expect(page.getByText('Row 6, column 3: guard 1', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the pack' }).click();
  await expect(page).toHaveURL(/play\/prison\/$/);
});
