import { GAMES } from '@tileturn/shell';
import { addressOf, SENTRY, SNAIL } from './support/levels.ts';
import {
  accessibilityFaults,
  board,
  button,
  expect,
  pressMoves,
  test,
  visit,
} from './support/site.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`axe in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('finds nothing on any page', async ({ page }) => {
      const ofGames = GAMES.flatMap(({ id }) => [`play/${id}/`, `play/${id}/1/`]);
      for (const address of [
        '',
        ...ofGames,
        'open/',
        'progress/',
        'play/mario/daily/',
        'open/#1.cut',
      ]) {
        await visit(page, address);
        await page.locator('h1:not(.unseen)').waitFor();
        expect(await accessibilityFaults(page), address).toEqual([]);
      }
    });

    test('finds nothing in any state of play', async ({ page }) => {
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
  });
}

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
