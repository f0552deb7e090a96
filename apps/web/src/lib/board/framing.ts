import type { Point, Size, View } from '@tileturn/core';
import { follow } from '@tileturn/shell';

/** Sizes of a cell, in pixels. */
const LARGEST = 76;
const READABLE = 18;
const CLOSE_UP = 26;
/** Zooming out ends at about this many cells, which keeps each frame quick. */
const MOST_CELLS = 5000;
/** Cells drawn beyond the edges, for the camera to glide over. */
const OVERDRAW = 4;

/** How a board lies in a box on the screen. */
export interface Framing {
  /** The pixels a cell. */
  readonly scale: number;
  /** The box, in cells. It can reach beyond the board. */
  readonly box: View;
  /** The cells that are wholly in the box. */
  readonly shown: View;
  readonly drawn: View;
  /** The whole board does not fit at a readable size. */
  readonly large: boolean;
}

interface Wishes {
  readonly focus: Point;
  readonly whole: boolean;
  readonly headroom: number;
}

export function frame(board: Size, pixels: Size, wishes: Wishes, before?: Framing): Framing {
  const fit = Math.min(pixels.width / (board.width + 0.6), pixels.height / (board.height + 0.9));
  const large = fit < READABLE;
  const smallest = wishes.whole
    ? Math.sqrt((pixels.width * pixels.height) / MOST_CELLS)
    : Math.max(CLOSE_UP, Math.min(pixels.width, pixels.height) / 15);
  const scale = large ? Math.max(fit, smallest) : Math.min(Math.floor(fit), LARGEST);

  const width = pixels.width / scale;
  const height = pixels.height / scale;
  const room = { width: Math.floor(width), height: Math.floor(height) };
  const shown = follow(board, wishes.focus, room, before?.shown);
  const box = {
    x: shown.x - (width - shown.width) / 2,
    y: shown.y - (height - shown.height) * wishes.headroom,
    width,
    height,
  };
  const [x, across] = overdraw(shown.x, shown.width, board.width);
  const [y, down] = overdraw(shown.y, shown.height, board.height);
  return { scale, box, shown, large, drawn: { x, y, width: across, height: down } };
}

/** Grows a span to whole blocks, so that most steps of the camera leave the terrain as it is. */
function overdraw(start: number, length: number, whole: number): [start: number, length: number] {
  const block = Math.floor(start / OVERDRAW) * OVERDRAW;
  const from = Math.max(0, block - OVERDRAW);
  return [from, Math.min(whole, block + length + 2 * OVERDRAW) - from];
}
