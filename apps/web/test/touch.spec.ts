import type { Page } from '@playwright/test';
import { GAMES } from '@tileturn/shell';
import { middleOf } from './board-support.ts';
import { addressOf, campaignLevel, bestMoves, level, SENTRY } from './support/levels.ts';
import { board, button, expect, figure, test, visit } from './support/site.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

const BUTTONS = { r: 'right', l: 'left', a: 'attack', U: 'up', D: 'down', L: 'left', R: 'right' };
const SWIPES = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] } as const;

/** Each frame has a place for every finger, in pixels from the middle of the board. */
async function touch(page: Page, frames: number[][][]) {
  const screen = await page.context().newCDPSession(page);
  const box = (await board(page).boundingBox())!;
  for (const [index, fingers] of frames.entries()) {
    await screen.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: fingers.map(([x, y], id) => ({
        id,
        x: box.x + box.width / 2 + x!,
        y: box.y + box.height / 2 + y!,
      })),
    });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

function swipe(page: Page, move: keyof typeof SWIPES) {
  return touch(
    page,
    [0, 15, 40, 80].map((far) => [SWIPES[move].map((way) => way * far)]),
  );
}

const WIDE = level('mario', [`${'I'.padStart(38)}\n${'#'.repeat(38)}`]);

for (const { id } of GAMES) {
  test(`${id}: a win by on-screen buttons`, async ({ page }) => {
    await visit(page, `play/${id}/1/`);
    for (const move of await bestMoves(campaignLevel(id, 1)))
      await button(page, BUTTONS[move as keyof typeof BUTTONS]).tap();
    await expect(board(page)).toHaveAttribute('data-status', 'won');
    for (const each of await page.getByRole('button').all())
      await expect(each).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
}

test('a swipe is one move, and scrolls nothing', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  for (const move of ['D', 'R', 'L', 'R', 'R', 'R', 'R', 'U'] as const) await swipe(page, move);
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await expect(figure(page, 'Moves')).toHaveText('8');
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
});

test('a tap walks, even just after a swipe, and one undo takes the walk back', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  const { x, y } = await middleOf(page, { x: 4, y: 3 });
  await swipe(page, 'D');
  await page.touchscreen.tap(x, y);
  await expect(board(page)).toHaveAttribute('data-moves', '5');
  await button(page, 'undo').tap();
  await expect(board(page)).toHaveAttribute('data-moves', '1');
  await swipe(page, 'R');
  await button(page, 'right').tap();
  await expect(board(page)).toHaveAttribute('data-moves', '3');
});

test('a wide prison is turned, and its swipes with it, unless the player turns it back', async ({
  page,
}) => {
  await visit(page, await addressOf(level('prison', [`P${'E'.padStart(20)}`, ''])));
  await swipe(page, 'D');
  await expect(page.getByRole('status')).toContainText('column 1. Left: edge');
  await expect(board(page)).toHaveAttribute('data-whole', 'true');
  await button(page, 'More').tap();
  await button(page, 'Turn the board back').tap();
  await swipe(page, 'R');
  await expect(page.getByRole('status')).toContainText('column 2. Left: floor');
});

test('a wide level opens whole, is played close up with a map, and stays whole by choice', async ({
  page,
}) => {
  await visit(page, await addressOf(WIDE));
  const goal = board(page).locator('[href="#art-goal"]');
  await expect(goal).toBeInViewport();
  const place = await button(page, 'Close up').boundingBox();
  await button(page, 'right').tap();
  await expect(board(page)).toHaveAttribute('data-whole', 'false');
  await expect(goal).not.toBeInViewport();
  await expect(page.locator('.small-map')).toBeInViewport({ ratio: 1 });
  expect(await button(page, 'Whole level').boundingBox()).toEqual(place);
  await button(page, 'Whole level').tap();
  await expect(goal).toBeInViewport();
  await visit(page, 'play/mario/2/');
  await button(page, 'right').tap();
  await expect(board(page)).toHaveAttribute('data-moves', '1');
  await expect(board(page)).toHaveAttribute('data-whole', 'true');
});

test('the camera draws back while a hint marks something out of sight', async ({ page }) => {
  await visit(page, await addressOf(level('mario', [`${'$I'.padStart(38)}\n${'#'.repeat(38)}`])));
  await button(page, 'Close up').tap();
  await button(page, 'hint').tap();
  await expect(board(page).locator('.mark')).toBeInViewport();
  await button(page, 'left').tap();
  await expect(board(page)).toHaveAttribute('data-whole', 'false');
});

test('two fingers pan and pinch, and make no move', async ({ page }) => {
  await visit(page, await addressOf(WIDE));
  await button(page, 'Close up').tap();
  const first = () => middleOf(page, { x: 0, y: 0 });
  const cellWidth = async () => (await middleOf(page, { x: 1, y: 0 })).x - (await first()).x;
  const spread = (...gaps: number[]) =>
    touch(
      page,
      gaps.map((gap) => [
        [-gap, 0],
        [gap, 0],
      ]),
    );
  const [before, width] = [await first(), await cellWidth()];

  await touch(
    page,
    [0, -30, -60, -100].map((x) => [
      [x, -40],
      [x, 40],
    ]),
  );
  await expect.poll(async () => (await first()).x).toBeCloseTo(before.x - 100, -1.5);
  await spread(40, 60, 80);
  await expect.poll(cellWidth).toBeCloseTo(2 * width, 0);
  await page.reload();
  await button(page, 'right').tap();
  await button(page, 'undo').tap();
  await expect.poll(cellWidth).toBeCloseTo(2 * width, 0);
  await spread(140, 80, 40, 15);
  await expect(board(page)).toHaveAttribute('data-whole', 'true');
  await expect(board(page)).toHaveAttribute('data-moves', '0');
});

test('fingers side by side pan to the edge, and leave the zoom', async ({ page }) => {
  await visit(page, await addressOf(WIDE));
  await button(page, 'Close up').tap();
  const xOf = async (x: number) => (await middleOf(page, { x, y: 0 })).x;
  const [start, width] = [await xOf(0), (await xOf(1)) - (await xOf(0))];
  const slide = (...xs: number[]) =>
    touch(
      page,
      xs.map((x) => [
        [x - 20, 0],
        [x + 20, 0],
      ]),
    );
  await slide(0, -30, -60);
  await expect.poll(() => xOf(0)).toBeLessThan(start - 30);
  await slide(-90, -60, -30, 0, 30, 60, 90);
  await expect.poll(() => xOf(0)).toBeCloseTo(width / 2, 0);
  expect((await xOf(1)) - (await xOf(0))).toBeCloseTo(width, 0);
});

test('the lesser actions are in a menu', async ({ page }) => {
  await visit(page, await addressOf(SENTRY));
  await button(page, 'More').tap();
  await button(page, 'Share').tap();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#/);
});

test('no page is wider than the phone', async ({ page }) => {
  for (const address of ['', 'play/mario/', 'play/prison/', 'open/', 'progress/']) {
    await visit(page, address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});
