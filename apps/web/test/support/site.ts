import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as plain, expect, type Page } from '@playwright/test';
import { host } from './host.ts';
import { KEY_OF_MOVE } from './levels.ts';

export { expect };

/**
 * Every test runs on the built site under a sub-path, so addresses are relative: `play/mario/1/`.
 * A test fails if its page throws or asks another host for anything.
 */
export const test = plain.extend<object, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const { url, close } = await host({ path: '/some/folder/' });
      await use(url);
      close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(`${fault.error()} ${fault.error().stack}`));
    context.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Goes to a page and waits until its script has taken over. */
export async function visit(page: Page, address: string) {
  await page.goto(address);
  await page.locator('body[data-ready]').waitFor();
}

/** The board in play. */
export const board = (page: Page) => page.locator('[data-status]');

export async function pressMoves(page: Page, moves: string) {
  await board(page).waitFor();
  for (const move of moves) await page.keyboard.press(KEY_OF_MOVE[move]!);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page as it stands, in either theme. The themes differ only in colour. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faultsIn = async (colorScheme: 'light' | 'dark', runOnly?: string[]) => {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, runOnly);
    return faults.map((fault) => `${colorScheme}: ${fault}`);
  };
  const inTheDark = await faultsIn('dark', ['color-contrast', 'link-in-text-block']);
  return [...(await faultsIn('light')), ...inTheDark];
}

/** A figure above the board, such as "Moves". */
export const figure = (page: Page, label: string) =>
  page.locator('dt', { hasText: new RegExp(`^${label}$`) }).locator('+ dd');

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Plays a win, and waits for its card. */
export async function win(page: Page, moves: string) {
  await expect(figure(page, 'Par.*')).toHaveText(/\d/);
  await pressMoves(page, moves);
  await page.getByRole('region', { name: 'Result' }).waitFor();
}

/** The text of the file that a button gives. */
export async function downloadedBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const fileOf = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});
