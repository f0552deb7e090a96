import { GAMES } from '@tileturn/shell';
import { addressOf, campaignLevel, bestMoves, level, SENTRY, SNAIL } from './support/levels.ts';
import { clickCell, middleOf } from './board-support.ts';
import { board, button, expect, figure, pressMoves, test, visit } from './support/site.ts';

for (const game of GAMES) {
  test(`${game.id}: one click from home, a win by keyboard, and on to the next level`, async ({
    page,
  }) => {
    await visit(page, '');
    await page
      .getByRole('region', { name: game.title })
      .getByRole('link', { name: 'Play' })
      .click();
    await pressMoves(page, await bestMoves(campaignLevel(game.id, 1)));
    await expect(board(page)).toHaveAttribute('data-status', 'won');
    await expect(page.getByRole('heading', { name: game.wonText })).toBeVisible();
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();

    await page.reload();
    await button(page, 'next level').waitFor();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      campaignLevel(game.id, 2).title,
    );
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toHaveCount(1);
    await expect(page.getByRole('link', { name: 'Continue level 2' })).toBeVisible();
  });

  test(`${game.id}: the daily level follows the date`, async ({ page }) => {
    await page.clock.setFixedTime(new Date(2031, 2, 3, 12));
    await visit(page, `play/${game.id}/daily/`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily 2031-03-03');
    await expect(figure(page, 'Par.*')).toHaveText(/^\d+$/);
  });
}

test('a random level takes a difficulty and a seed, and survives a reload', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await visit(page, 'play/prison/');
  await button(page, '3').click();
  await page.getByLabel('Seed').fill('<b>a&b');
  await button(page, 'Make it').click();
  await expect(title).toHaveText('Seed <b>a&b, difficulty 3');

  await visit(page, 'play/prison/random/?difficulty=1');
  await expect(title).toHaveText(/^Seed \w+, difficulty 1$/);
  const rolled = await title.innerText();
  await page.reload();
  await expect(title).toHaveText(rolled);

  await visit(page, 'play/prison/random/?difficulty=9&seed=x');
  await expect(page.getByRole('status')).toContainText('from 1 to 5');
});

test('undo, redo, restart and the timeline lose no move', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'rar');
  for (const [key, moves] of ['u2', 'y3', 'r0', 'u3']) {
    await page.keyboard.press(key!);
    await expect(figure(page, 'Moves')).toHaveText(moves!);
  }
  await page.getByRole('slider').fill('1');
  await expect(page.locator('[data-piece=monster]')).toHaveCount(1);
  await page.keyboard.press('ArrowRight');
  await expect(figure(page, 'Moves')).toHaveText('2');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '3');
});

test('a loss shows who shot, is announced, and can be taken back', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  await pressMoves(page, 'R');
  await expect(page.getByRole('status')).toContainText('Right: floor, in range now.');
  await pressMoves(page, 'R');
  await expect(board(page)).toHaveAttribute('data-status', 'lost');
  await expect(page.getByRole('status')).toContainText('Shot by guard 1');
  await expect(page.locator('.strike .beam')).toHaveAttribute('d', 'M2 1L2 2');
  await button(page, 'take back').click();
  await expect(board(page)).toHaveAttribute('data-status', 'playing');
});

test('ranges now and next are drawn apart, and patrols on request', async ({ page }) => {
  await visit(page, await addressOf(level('prison', ['P      E\n\n\n ', '2 2 1 R R L L'])));
  const extent = (style: string) =>
    board(page)
      .locator(style)
      .evaluate((path: SVGPathElement) => {
        const { x, y, width, height } = path.getBBox();
        return [x, y, width, height];
      });
  expect(await extent('.hit-now')).toEqual([1, 1, 3, 3]);
  expect(await extent('.hit-next')).toEqual([2, 1, 3, 3]);
  expect(await extent('.route')).toEqual([0, 0, 0, 0]);
  await page.keyboard.press('p');
  expect(await extent('.route')).toEqual([2.5, 2.5, 2, 0]);
});

test('a hint comes in steps, rewinds a hopeless game, and costs a star', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await expect(figure(page, 'Par')).toHaveText('5');
  await pressMoves(page, 'rr');
  await button(page, 'hint').press('Enter');
  await button(page, 'rewind').waitFor();
  await page.keyboard.press('Enter');
  await expect(board(page)).toHaveAttribute('data-status', 'playing');
  await button(page, 'hint').click();
  await expect(page.getByRole('status')).toContainText('Hint: attack the monster 1 right.');
  await expect(board(page).locator('.mark')).toHaveAttribute('cx', '2.5');
  await expect(board(page).locator('.way')).toHaveCount(0);
  await button(page, 'hint').click();
  await expect(page.getByRole('status')).toContainText('Hint: attack. A win is 4 moves away.');
  await expect(board(page).locator('.way')).toHaveCount(1);
  await expect(page.getByRole('img', { name: /^2 stars still possible/ })).toBeVisible();
  // Space must be a move now, not another press of the button that was clicked.
  await pressMoves(page, 'arrr');
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('guards wear their numbers, show a route when clicked, and can be seen ahead', async ({
  page,
}) => {
  await visit(page, await addressOf(level('prison', ['P      E\n\n\n ', '3 7 1\n2 2 1 R R L L'])));
  const guard = page.locator('[data-piece=guard]', { hasText: '2' });
  const before = (await guard.boundingBox())!;
  await clickCell(page, { x: 2, y: 2 });
  await expect(page.getByRole('status')).toContainText('The route of guard 2.');
  await button(page, 'Look ahead').click();
  await expect(page.getByRole('status')).toContainText('1 turn from now');
  expect((await guard.boundingBox())!.x).toBeGreaterThan(before.x);
  await expect(board(page)).toHaveAttribute('data-moves', '0');
  await button(page, 'now').click();
  await expect.poll(() => guard.boundingBox()).toEqual(before);
});

test('each step shows where it would land', async ({ page }) => {
  await visit(page, await addressOf(level('mario', ['    \n  # \n *#I\n ###'])));
  await expect(page.locator('.landing.fatal')).toHaveAttribute('data-landing', 'left 0 4');
  await expect(page.locator('.landing:not(.fatal)')).toHaveAttribute('data-landing', 'right 2 0');
});

test('a click walks there in sight, stops before a fatal step, and is one undo', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, await addressOf(level('mario', ['     @ I\n########'])));
  await clickCell(page, { x: 7, y: 0 });
  await expect(board(page)).toHaveAttribute('data-moves', '4');
  await expect(page.getByRole('status')).toContainText('fatal');
  await expect(page.locator('[data-landing="right 5 0"]')).toBeVisible();
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-moves', '4');
  await page.keyboard.press('u');
  await expect(board(page)).toHaveAttribute('data-moves', '0');

  // The second click comes while the first walk is still being shown.
  const [far, near] = [await middleOf(page, { x: 4, y: 0 }), await middleOf(page, { x: 1, y: 0 })];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const { x, y } of [far, near]) await page.mouse.click(x, y);
  await expect(board(page)).toHaveAttribute('data-moves', '7');
});

test('a piece with no art is drawn as its character', async ({ page }) => {
  await page.route('**/open/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace('id="art-monster"', ''),
    });
  });
  await visit(page, await addressOf(SNAIL));
  await expect(board(page).locator('.token.enemy')).toHaveText('@');
  await expect(board(page).locator('.token')).toHaveCount(1);
});

test('with the connection gone a win has its card, and help says what to do', async ({
  page,
  context,
}) => {
  await visit(page, 'play/mario/1/');
  await board(page).waitFor();
  await context.route('**/*.js', (route) => route.abort());
  await pressMoves(page, await bestMoves(campaignLevel('mario', 1)));
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  await page.keyboard.press('u');
  await pressMoves(page, 'l');
  const moves = await board(page).getAttribute('data-moves');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');

  await context.unroute('**/*.js');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expect(board(page)).toHaveAttribute('data-moves', moves!);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Par is the fewest moves');
});

for (const files of ['**/workers/worker*', '**/workers/chunks/*']) {
  test(`a solver that could not be loaded from ${files} says so, and is tried again`, async ({
    page,
    context,
  }) => {
    await context.route(files, (route) => route.abort());
    await visit(page, await addressOf(SNAIL));
    await pressMoves(page, 'r');
    await page.keyboard.press('i');
    await expect(page.getByRole('status')).toContainText('could not be loaded');
    await context.unroute(files);
    await pressMoves(page, 'arrr');
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  });
}

test('watching the solution wins nothing and leaves the game as it was', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await pressMoves(page, 'r');
  await page.keyboard.press('v');
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await expect(page.getByRole('region', { name: 'Result' })).toHaveCount(0);
  await button(page, 'my turn').click();
  await expect(figure(page, 'Moves')).toHaveText('1');
});

test('a search can be cancelled', async ({ page }) => {
  // A worker that never loads stands for a search that takes long.
  await page.context().route('**/workers/**', () => {});
  await visit(page, 'play/prison/1/');
  await button(page, 'hint').click();
  await expect(page.getByRole('status')).toContainText('Searching');
  await button(page, 'cancel').click();
  await expect(page.getByRole('status')).not.toContainText('Searching');
  await expect(board(page)).toBeVisible();
});

test('both marks show when taking every coin is a longer way', async ({ page }) => {
  await visit(page, await addressOf(level('mario', ['$ * I\n#####'])));
  await expect(figure(page, 'Par, all coins')).toHaveText('6');
  await expect(figure(page, 'Shortest')).toHaveText('2');
});

test('moves are animated unless the player asks for less motion', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  await board(page).waitFor();
  const animationsOfMove = () =>
    page.evaluate(async () => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
      await Promise.resolve();
      return document.querySelector('[data-role=player]')!.parentElement!.getAnimations().length;
    });
  expect(await animationsOfMove()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animationsOfMove()).toBe(1);
});

test('on a level of a million cells the camera follows, and only the view is drawn', async ({
  page,
}) => {
  const rows = [' $'.repeat(125_000), '', '*', '#'.repeat(250_000)];
  await visit(page, await addressOf(level('mario', [rows.join('\n')])));
  await pressMoves(page, 'r'.repeat(50));
  await expect(figure(page, 'Moves')).toHaveText('50');
  await expect(page.locator('[data-role=player]')).toBeInViewport({ ratio: 1 });
  expect(await board(page).locator('*').count()).toBeLessThan(300);
});
