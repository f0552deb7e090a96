import type { Page } from '@playwright/test';
import { addressOf, campaignLevel, bestMoves, level, SNAIL } from './support/levels.ts';
import { board, button, expect, figure, pressMoves, test, visit } from './support/site.ts';

const YARD = level('prison', ['     \n P   \n    E', '']);

const expectMoves = (page: Page, count: number) =>
  expect(board(page)).toHaveAttribute('data-moves', `${count}`);

test("the game takes its own keys and leaves the browser's alone", async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await board(page).waitFor();
  const taken = (key: string, held = {}) =>
    board(page).evaluate(
      (element, init) => !element.dispatchEvent(new KeyboardEvent('keydown', init)),
      { key, ...held, bubbles: true, cancelable: true },
    );
  for (const key of ['ArrowDown', 'ArrowUp', ' ']) expect(await taken(key)).toBe(true);
  for (const key of ['Tab', 'F5']) expect(await taken(key)).toBe(false);
  expect(await taken('r', { ctrlKey: true })).toBe(false);
  expect(await taken('l', { metaKey: true })).toBe(false);
  expect(await taken('ArrowLeft', { altKey: true })).toBe(false);
});

test('help holds the keys while it is open, and gives them back', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await board(page).press('?');
  await expect(page.getByRole('dialog')).toContainText('Attack to remove one');
  await pressMoves(page, 'r');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pressMoves(page, 'r');
  await expect(figure(page, 'Moves')).toHaveText('1');
});

test('on other layouts the WASD position moves, and a shortcut works', async ({ page }) => {
  await visit(page, await addressOf(YARD));
  const press = (key: string, code: string) => board(page).dispatchEvent('keydown', { key, code });
  const round = ['0, column 1', '0, column 0', '1, column 0', '1, column 1'];
  for (const [layout, wasd, undo, undoCode] of [
    ['AZERTY', 'zqsd', 'u', 'KeyU'],
    ['Dvorak', ',aoe', 'u', 'KeyF'],
    ['Russian', 'цфыв', 'г', 'KeyU'],
  ] as const) {
    await test.step(layout, async () => {
      for (const [index, place] of round.entries()) {
        await press(wasd[index]!, `Key${'WASD'[index]}`);
        await expect(page.getByRole('status')).toContainText(`Row ${place}`);
      }
      await press(undo, undoCode);
      await expectMoves(page, 3);
      await page.keyboard.press('Control+z');
      await expectMoves(page, 2);
      await page.keyboard.press('r');
    });
  }
});

test.describe('one press is one action', () => {
  async function hold(page: Page, key: string) {
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }

  async function win(page: Page, number: number) {
    await visit(page, `play/prison/${number}/`);
    await pressMoves(page, await bestMoves(campaignLevel('prison', number)));
  }

  test('on "Next level", by double click and by a held Enter', async ({ page }) => {
    await win(page, 1);
    const box = (await button(page, 'next level').boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page).toHaveURL(/prison\/2\/$/);
    await expectMoves(page, 0);

    await pressMoves(page, await bestMoves(campaignLevel('prison', 2)));
    await hold(page, 'Enter');
    await expectMoves(page, 0);
    await expect(page).toHaveURL(/prison\/3\/$/);
  });

  test('on "My turn", which has Hint or its like beneath it', async ({ page }) => {
    await visit(page, await addressOf(SNAIL));
    await pressMoves(page, 'r');
    await page.keyboard.press('v');
    await button(page, 'my turn').dblclick();
    await expect(button(page, 'hint')).toBeVisible();
    await expect(page.getByRole('status')).toContainText(/^Move 1\.\s+Line/);
  });

  test('on a held Esc in help, and on a click beside it', async ({ page }) => {
    await visit(page, await addressOf(SNAIL));
    await button(page, 'Help').dblclick();
    await expect(page.getByRole('dialog')).toBeVisible();
    await hold(page, 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.press('?');
    await page.getByRole('dialog').waitFor();
    await page.mouse.click(2, 300);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await pressMoves(page, 'r');
    await expectMoves(page, 1);
  });

  test('on a held undo, which pauses at a restart', async ({ page }) => {
    await visit(page, await addressOf(YARD));
    await pressMoves(page, 'RR');
    await page.keyboard.press('r');
    await pressMoves(page, 'LLL');
    await hold(page, 'u');
    await expectMoves(page, 0);
    await page.keyboard.press('u');
    await expectMoves(page, 2);
  });
});

test('help that is closed and asked for again within one frame stays open', async ({ page }) => {
  await visit(page, await addressOf(SNAIL));
  await button(page, 'Help').click();
  await button(page, 'Close').evaluate(async (close: HTMLElement) => {
    close.click();
    await Promise.resolve();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true }));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(page.getByRole('dialog')).toBeVisible();
});

/** Connects a gamepad, and gives the way to tap a button or to flick the stick. */
async function withGamepad(page: Page) {
  await page.addInitScript(() => {
    const pad = {
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    // A device of another layout, with an axis that rests at full lean.
    const pedals = { mapping: '', axes: [1, 0], buttons: [] };
    let polled = () => {};
    const poll = () => new Promise<void>((resolve) => (polled = resolve));
    navigator.getGamepads = () => (
      setTimeout(polled),
      [null, pedals, structuredClone(pad)] as never
    );
    Object.assign(window, {
      async tapPad(what: number | number[]) {
        for (const pressed of [true, false]) {
          if (Array.isArray(what)) pad.axes = pressed ? what : [0, 0];
          else pad.buttons[what]!.pressed = pressed;
          await poll();
        }
      },
    });
  });
  return (what: number | number[]) => page.evaluate(`tapPad(${JSON.stringify(what)})`);
}

test('a gamepad moves, undoes, goes on, and chooses another level', async ({ page }) => {
  const tap = await withGamepad(page);
  await visit(page, await addressOf(SNAIL));
  // Until the level is there, a gamepad steers the page.
  await board(page).waitFor();
  for (const what of [15, 15, 1, 0, [0.9, 0.2], 15, 15]) await tap(what);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await tap(0);
  await expect(board(page)).toHaveCount(0);

  await visit(page, 'play/mario/1/');
  await board(page).waitFor();
  await tap(8);
  await expect(board(page)).toHaveCount(0);
  await page.locator('a[href$="mario/1/"]').last().focus();
  for (const what of [15, 0]) await tap(what);
  await expect(page).toHaveURL(/mario\/2\/$/);
  await expectMoves(page, 0);
});

test('a trembling stick makes one move', async ({ page }) => {
  await page.clock.install();
  await visit(page, 'play/mario/1/');
  await board(page).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    let polls = 0;
    const axes = () => (polls++ % 2 ? [0.58, 0.59] : [0.62, 0.1]);
    navigator.getGamepads = () => [{ mapping: 'standard', axes: axes(), buttons: [] } as never];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.clock.runFor(300);
  await expect(board(page)).toHaveAttribute('data-moves', '1');
});

test('moves make sounds, until a mute that is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    const notes: number[] = [];
    Object.assign(window, { notes });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const notesOf = async (move: string) => {
    await pressMoves(page, move);
    return page.evaluate('notes.splice(0).join()');
  };
  await visit(page, await addressOf(level('mario', ['  $@I\n#####'])));
  const [step, coin, death] = [await notesOf('r'), await notesOf('r'), await notesOf('r')];
  await page.keyboard.press('u');
  await notesOf('ar');
  expect(new Set(['', step, coin, death, await notesOf('r')]).size).toBe(5);

  await button(page, 'Mute').click();
  await page.reload();
  await expect(button(page, 'Unmute')).toBeVisible();
  expect(await notesOf('r')).toBe('');
  await expectMoves(page, 1);
});
