import type { Page } from '@playwright/test';
import type { Point } from '@tileturn/core';
import { board } from './support/site.ts';

/** The middle of a cell, in the window. */
export function middleOf(page: Page, cell: Point): Promise<Point> {
  return board(page)
    .locator('> svg > g')
    .evaluate((camera: SVGGElement, { x, y }) => {
      const middle = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(camera.getScreenCTM()!);
      return { x: middle.x, y: middle.y };
    }, cell);
}

export async function clickCell(page: Page, cell: Point) {
  const { x, y } = await middleOf(page, cell);
  await page.mouse.click(x, y);
}
