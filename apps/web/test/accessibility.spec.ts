import { GAMES } from '@tileturn/shell';
import { openEditor } from './editor-support.ts';
import { addressOf, packAddressOf, packOf, SENTRY, SNAIL } from './support/levels.ts';
import {
  accessibilityFaults,
  board,
  button,
  expect,
  link,
  pressMoves,
  test,
  visit,
} from './support/site.ts';

test('axe finds nothing on any page', async ({ page }) => {
  const ofGames = GAMES.flatMap(({ id }) => [`play/${id}/`, `play/${id}/1/`]);
  for (const address of [
    '',
    ...ofGames,
    'open/',
    'progress/',
    'packs/',
    'builder/',
    'play/prison/calendar/',
    'play/mario/daily/',
    'open/#1.cut',
  ]) {
    await visit(page, address);
    // Axe must not look while one screen gives way to the next.
    await page.locator('h1:not(.unseen)', { hasNotText: 'Making a level' }).waitFor();
    expect(await accessibilityFaults(page), address).toEqual([]);
  }
});

test('axe finds nothing in any state of play', async ({ page }) => {
  const check = async () => expect(await accessibilityFaults(page)).toEqual([]);
  await visit(page, await addressOf(SNAIL, 'rarrr'));
  await pressMoves(page, 'rr');
  await check();
  await button(page, 'take back').click();
  await button(page, 'Watch their moves').click();
  await check();

  await visit(page, '');
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'DRRRRU');
  await check();
  for (const key of ['?', 'x']) {
    await board(page).press(key);
    await page.getByRole('dialog').waitFor();
    await check();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});

test('on a phone, the pages around play fit its width and have targets of 44 px', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const pack = packOf('W'.repeat(100), { ...SNAIL, title: 'W'.repeat(100) }, SENTRY);
  await visit(page, await packAddressOf(pack));
  await link(page, 'Play').click();
  await pressMoves(page, 'r');

  const ofPack = [`pack/?id=${pack.id}`, `builder/?from=${pack.id}`];
  const others = ['', 'packs/', 'open/', 'progress/', 'play/mario/', 'play/mario/calendar/'];
  for (const address of [...ofPack, ...others]) {
    await visit(page, address);
    await page.locator('h1:visible').waitFor();
    const misfits = await page
      .locator('a, button, label, input:not(.unseen)')
      .evaluateAll((targets) =>
        targets.flatMap((target) => {
          const { width, height, right } = target.getBoundingClientRect();
          const fits = Math.round(Math.min(width, height)) >= 44 && right <= innerWidth;
          return fits || width === 0 ? [] : `${width}×${height} ${target.outerHTML.slice(0, 120)}`;
        }),
      );
    expect(misfits, address).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
  }
});

test('the keyboard alone leads from the home page into a game, with the focus in sight', async ({
  page,
}) => {
  await visit(page, '');
  const focused = page.locator(':focus');
  for (let stop = 0; stop < 10; stop++) {
    await page.keyboard.press('Tab');
    await expect(focused).toHaveCSS('outline-style', 'solid');
    if ((await focused.innerText()).trim() === 'Play') break;
  }
  await page.keyboard.press('Enter');
  await expect(board(page)).toBeFocused();
  await expect(board(page)).toHaveCSS('outline-style', 'solid');
});

test('at 400% zoom the board keeps its size, and the page scrolls to the buttons', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await visit(page, 'play/prison/1/');
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  expect((await board(page).boundingBox())!.height).toBeGreaterThanOrEqual(150);
  await board(page).hover();
  await page.mouse.wheel(0, 500);
  await expect(button(page, 'down')).toBeInViewport({ ratio: 1 });
  await pressMoves(page, 'D');
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('the theme and the board are a choice that lasts, and forced colours show what is chosen', async ({
  page,
}) => {
  const background = (name: string) =>
    button(page, name).evaluate((each) => getComputedStyle(each).backgroundColor);
  const scenery = board(page).locator('.scenery').first();
  await visit(page, 'play/mario/1/');
  await expect(scenery).toHaveCSS('display', 'inline');
  for (const name of ['Display', 'Dark', 'High contrast']) await button(page, name).click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 21, 43)');
  await expect(scenery).toHaveCSS('display', 'none');

  await page.emulateMedia({ forcedColors: 'active' });
  await button(page, 'Display').click();
  expect(await background('Dark')).not.toBe(await background('Light'));
});

test('letter keys can be turned off, in play and in the editor', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  await board(page).waitFor();
  for (const name of ['Display', 'Off']) await button(page, name).click();
  await page.keyboard.press('Escape');
  await page.keyboard.type('sw?');
  await pressMoves(page, 'D');
  await expect(board(page)).toHaveAttribute('data-moves', '1');

  await openEditor(page, 'edit/mario/');
  await page.keyboard.type('?');
  for (const name of ['Display', 'On']) await button(page, name).click();
  await page.keyboard.press('Escape');
  await page.keyboard.type('?');
  await expect(page.getByRole('dialog')).toContainText('Undo');
});
