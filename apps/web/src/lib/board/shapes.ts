// Turns sets of cells into SVG paths, so that terrain of any shape is a few elements.

import type { Cell, Picture, Point, View } from '@tileturn/core';

/** Tells whether a cell, counted from the corner of a view, is in a set. None outside the view is. */
type Region = (x: number, y: number) => boolean;

export function regionOf({ cells }: Picture, test: (cell: Cell) => unknown): Region {
  return (x, y) => {
    const cell = cells[y]?.[x];
    return cell !== undefined && Boolean(test(cell));
  };
}

/** The borders of a region as closed loops with rounded corners. */
export function outline(view: View, has: Region, rounding: number): string {
  const traced = new Uint8Array(view.width * view.height);
  let path = '';
  for (let top = 0; top < view.height; top++) {
    for (let left = 0; left < view.width; left++) {
      if (traced[top * view.width + left] || !has(left, top) || has(left, top - 1)) continue;
      // Walk the cells along the border, with the outside on the left hand.
      let [x, y, across, down] = [left, top, 1, 0];
      path += `M${view.x + x + 0.5} ${view.y + y}`;
      do {
        if (across === 1) traced[y * view.width + x] = 1;
        const ahead = has(x + across, y + down);
        if (ahead && !has(x + across + down, y + down - across)) {
          x += across;
          y += down;
          continue;
        }
        const cornerX = view.x + x + (1 + across + down) / 2;
        const cornerY = view.y + y + (1 + down - across) / 2;
        path += `L${cornerX - across * rounding} ${cornerY - down * rounding}Q${cornerX} ${cornerY} `;
        if (ahead) [x, y, across, down] = [x + across + down, y + down - across, down, -across];
        else [across, down] = [-down, across];
        path += `${cornerX + across * rounding} ${cornerY + down * rounding}`;
      } while (x !== left || y !== top || across !== 1);
      path += 'Z';
    }
  }
  return path;
}

/** A line through the middle of each run of cells in a row, short of both ends by `inset`. */
export function runs(view: View, has: Region, inset: number): string {
  let path = '';
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      if (!has(x, y)) continue;
      if (!has(x - 1, y)) path += `M${view.x + x + inset} ${view.y + y + 0.5}`;
      if (!has(x + 1, y)) path += `H${view.x + x + 1 - inset}`;
    }
  }
  return path;
}

/** A line through the middles of cells. */
export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => [x + 0.5, y + 0.5]).join(' ')}`;
}
