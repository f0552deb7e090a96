import type { Page } from '@playwright/test';
import { GAMES } from '@tileturn/shell';
import { campaignLevel } from '@tileturn/shell/campaigns';
import { addressOf, bestMoves, level, SENTRY } from './support/levels.ts';
import { board, button, expect, figure, test, visit } from './support/site.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

const BUTTONS = { r: 'right', l: 'left', a: 'attack', U: 'up', D: 'down', L: 'left', R: 'right' };
const SWIPES = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] } as const;

async function swipe(page: Page, move: keyof typeof SWIPES) {
  const finger = await page.context().newCDPSession(page);
  const box = (await board(page).boundingBox())!;
  const [across, down] = SWIPES[move];
  for (const distance of [0, 15, 40, 80]) {
    await finger.send('Input.dispatchTouchEvent', {
      type: distance === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [
        {
          x: box.x + box.width / 2 + across * distance,
          y: box.y + box.height / 2 + down * distance,
        },
      ],
    });
  }
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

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

test('a wide level is played close up, and can be seen whole', async ({ page }) => {
  await visit(page, await addressOf(level('mario', [`${'I'.padStart(38)}\n${'#'.repeat(38)}`])));
  const player = page.locator('[data-role=player]');
  const goal = board(page).locator('[href="#art-goal"]');
  expect((await player.boundingBox())!.height).toBeGreaterThan(24);
  await expect(goal).not.toBeInViewport();
  await button(page, 'Whole level').tap();
  await expect(goal).toBeInViewport();
  await expect(player).toBeInViewport();
});

test('no page is wider than the phone', async ({ page }) => {
  for (const address of ['', 'play/mario/', 'play/prison/', 'open/', 'progress/']) {
    await visit(page, address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});
