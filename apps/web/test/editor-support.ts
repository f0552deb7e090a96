import type { Page } from '@playwright/test';
import { expect, visit } from './support/site.ts';

export const verdict = (page: Page) => page.locator('[data-verdict]');
export const text = (page: Page, part: string) => page.getByLabel(`${part}.txt`, { exact: true });
export const titleField = (page: Page) => page.getByLabel('Title', { exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function openEditor(page: Page, address: string) {
  await visit(page, address);
  await verdict(page).waitFor();
}

export async function expectVerdict(page: Page, result: string) {
  await expect(verdict(page)).toHaveAttribute('data-verdict', result);
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** The middle of a cell, on the screen. */
export async function pixelOf(page: Page, x: number, y: number) {
  await page.getByRole('application').scrollIntoViewIfNeeded();
  return page
    .getByRole('application')
    .locator('> svg > g')
    .evaluate(
      (camera: SVGGElement, [x, y]) => {
        const point = new DOMPoint(x! + 0.5, y! + 0.5).matrixTransform(camera.getScreenCTM()!);
        return { x: point.x, y: point.y };
      },
      [x, y],
    );
}

type Cell = [x: number, y: number];

export async function draw(page: Page, brush: string, from: Cell, to = from) {
  await button(page, brush).click();
  const [start, end] = [await pixelOf(page, ...from), await pixelOf(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

export async function enter(page: Page, label: string, value: number) {
  await page.getByLabel(label).fill(String(value));
  await page.keyboard.press('Enter');
}

export async function sharedLink(page: Page) {
  await button(page, 'Share').click();
  const field = page.getByLabel('Link', { exact: true });
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  await page.keyboard.press('Escape');
  return link;
}
