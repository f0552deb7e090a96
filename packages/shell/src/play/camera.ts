import { clamp, type Point, type Size, type View } from '@tileturn/core';

/**
 * The view that keeps the focus in the middle part of a window, moving as little as it can from
 * the view before. With no view before, the focus is centred.
 */
export function follow(board: Size, focus: Point, window: Size, before?: Point): View {
  const width = Math.min(board.width, window.width);
  const height = Math.min(board.height, window.height);
  return {
    x: scroll(board.width, focus.x, width, before?.x),
    y: scroll(board.height, focus.y, height, before?.y),
    width,
    height,
  };
}

function scroll(
  whole: number,
  focus: number,
  shown: number,
  before = focus - (shown >> 1),
): number {
  const margin = Math.floor((shown - 1) / 3);
  const near = clamp(before, focus + margin - shown + 1, focus - margin);
  return clamp(near, 0, whole - shown);
}
