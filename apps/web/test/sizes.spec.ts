import type { Page } from '@playwright/test';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { canShowWhole, frame } from '../src/lib/board/framing.ts';
import { addressOf, level } from './support/levels.ts';
import { board, button, expect, pressMoves, test, visit } from './support/site.ts';

const PHONES = ['360x560', '360x640', '640x360', '640x280', '960x510', '390x844'];
const WINDOWS = ['960x470', '900x600', '1440x800'];

/** Controls that are small, off the screen or on top of each other, and text that is cut off. */
function layoutFaults(page: Page) {
  return page.locator('.play-screen').evaluate((screen) => {
    const parts = [...screen.querySelectorAll('button, input, .board, h1, dl, .caption p')]
      .filter((part) => part.checkVisibility())
      .map((part) => ({
        part,
        box: part.getBoundingClientRect(),
        name: part.ariaLabel ?? part.textContent,
      }));
    return parts.flatMap(({ part, box, name }, index) => {
      const faults = {
        small: part.matches('button, input') && Math.min(box.width, box.height) < 43.9,
        outside: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
        cut:
          part.matches('dl, p, button') &&
          (part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 1),
        overlapping: parts
          .slice(0, index)
          .some(
            (other) =>
              !(other.part.matches('.board') && part.closest('.victory')) &&
              Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 0.5 &&
              Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 0.5,
          ),
      };
      return Object.entries(faults).flatMap(([fault, found]) => (found ? `${name}: ${fault}` : []));
    });
  });
}

/** Too wide for any of the screens. A step right loses the coin, and a third step is fatal. */
const LEDGE = level(
  'mario',
  [['$*', '##', '', `    @ I`, '#'.repeat(100)].join('\n')],
  'A level with a long, long title',
);

const CAMPAIGNS = GAMES.flatMap((game) =>
  campaign(game.id).map(({ files, title }) => ({ title, scene: game.scene(game.load(...files)) })),
);

for (const size of [...PHONES, ...WINDOWS]) {
  test.describe(size, () => {
    const [width, height] = size.split('x').map(Number) as [number, number];
    test.use({
      viewport: { width, height },
      hasTouch: PHONES.includes(size),
      isMobile: PHONES.includes(size),
    });

    test('the board comes first, and all else fits round it in every state', async ({ page }) => {
      await visit(page, 'play/prison/1/');
      const box = (await board(page).boundingBox())!;
      expect((box.width * box.height) / (width * height)).toBeGreaterThanOrEqual(0.6);
      const check = async (state: string) => {
        await expect(page.getByText(state).first()).toBeVisible();
        expect(await layoutFaults(page), state).toEqual([]);
        expect(await board(page).boundingBox(), state).toEqual(box);
      };
      await check(campaign('prison')[0]!.lesson!);
      await page.keyboard.press('.');
      await check('from now');
      await page.keyboard.press('o');
      await check('Exploring');
      await page.keyboard.press('v');
      await check('Watching the solution');

      await visit(page, await addressOf(LEDGE, 'rrarrr'));
      await check('The sender won');
      await pressMoves(page, 'r');
      await page.keyboard.press('i');
      await check('is lost');
      await pressMoves(page, 'rr');
      await check('You lost');
      await button(page, 'take back').click();
      await pressMoves(page, 'arrr');
      await check('Level complete');

      for (const { scene, title } of CAMPAIGNS) {
        const fits = Math.min(box.width / scene.width, box.height / scene.height) >= 16;
        const { whole, scale } = frame(scene, box, { focus: scene.focus, headroom: 0.5 });
        const opensWhole = canShowWhole(scene, box);
        expect([title, opensWhole, whole || !fits, scale >= 16]).toEqual([title, true, true, true]);
      }
    });
  });
}
