import { clamp, type Point, type Size, type View } from '@tileturn/core';
import { follow } from '@tileturn/shell/play';

/** Sizes of a cell, in pixels. */
const LARGEST = 76;
const READABLE = 16;
const CLOSE_UP = 22;
/** Zooming out ends at about this many cells, which keeps each frame quick. */
export const MOST_CELLS = 5000;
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
  /** All of the board is in the box. */
  readonly whole: boolean;
  /** The scale can go no lower. */
  readonly farthest: boolean;
}

/** The player's own choice of view. What is left out is chosen for them. */
export interface Camera {
  /** The pixels a cell; 0 shows as much as possible. */
  readonly scale?: number;
  /** In cells. Without it the camera follows the focus. */
  readonly centre?: Point;
}

interface Wishes extends Camera {
  readonly focus: Point;
  readonly headroom: number;
}

/** The pixels a cell at which a board just fits. */
function fit(board: Size, pixels: Size): number {
  return Math.min(pixels.width / board.width, pixels.height / board.height);
}

function smallestCell(pixels: Size): number {
  return Math.sqrt((pixels.width * pixels.height) / MOST_CELLS);
}

/** False for a board so vast that zooming out ends before all of it is in sight. */
export function canShowWhole(board: Size, pixels: Size): boolean {
  return fit(board, pixels) >= Math.min(READABLE, smallestCell(pixels));
}

/** Whether a board is too wide to read in an upright box, and would have larger cells on its side. */
export function gainsByTurning(board: Size, pixels: Size): boolean {
  const asDrawn = fit(board, pixels);
  const turned = fit({ width: board.height, height: board.width }, pixels);
  return pixels.height > pixels.width && asDrawn < READABLE && turned > asDrawn;
}

export function frame(board: Size, pixels: Size, wishes: Wishes, before?: Framing): Framing {
  const large = fit(board, pixels) < READABLE;
  const withMargin = { width: board.width + 0.6, height: board.height + 0.9 };
  // The margin gives way before the cells become too small.
  const least = large
    ? Math.max(fit(board, pixels), smallestCell(pixels))
    : clamp(Math.floor(fit(withMargin, pixels)), READABLE, LARGEST);
  const usual = large ? Math.max(CLOSE_UP, Math.min(pixels.width, pixels.height) / 15) : least;
  const scale = clamp(wishes.scale ?? usual, least, LARGEST);

  const width = pixels.width / scale;
  const height = pixels.height / scale;
  const room = { width: wholeCells(width), height: wholeCells(height) };
  const followed = follow(board, wishes.focus, room, before?.shown);
  const across = span(board.width, width, followed.x, 0.5, wishes.centre?.x);
  const down = span(board.height, height, followed.y, wishes.headroom, wishes.centre?.y);
  const viewOf = (part: keyof Spans): View => ({
    x: across[part][0],
    y: down[part][0],
    width: across[part][1],
    height: down[part][1],
  });
  const whole = room.width >= board.width && room.height >= board.height;
  return {
    scale,
    box: viewOf('box'),
    shown: viewOf('shown'),
    drawn: viewOf('drawn'),
    large,
    whole,
    farthest: scale === least,
  };
}

type Spans = Record<'box' | 'shown' | 'drawn', [start: number, length: number]>;

/** One axis of a framing. `lead` is the share of spare room that goes before the cells. */
function span(
  cells: number,
  length: number,
  followed: number,
  lead: number,
  centre?: number,
): Spans {
  const count = Math.min(cells, wholeCells(length));
  if (centre === undefined || count === cells) {
    const box = followed - (length - count) * lead;
    return {
      box: [box, length],
      shown: [followed, count],
      drawn: overdraw(followed, count, cells),
    };
  }
  const box = clamp(centre - length / 2, 0, cells - length);
  const first = Math.ceil(box);
  return {
    box: [box, length],
    shown: [first, wholeCells(box + length) - first],
    drawn: overdraw(first, count, cells),
  };
}

/** A board that fits exactly must not lose a cell to rounding. */
function wholeCells(length: number): number {
  return Math.floor(length + 1e-6);
}

/** Grows a span to whole blocks, so that most steps of the camera leave the terrain as it is. */
function overdraw(start: number, length: number, whole: number): [start: number, length: number] {
  const block = Math.floor(start / OVERDRAW) * OVERDRAW;
  const from = Math.max(0, block - OVERDRAW);
  return [from, Math.min(whole, block + length + 2 * OVERDRAW) - from];
}

export function withOverdraw({ x, y, width, height }: View): View {
  return {
    x: x - OVERDRAW,
    y: y - OVERDRAW,
    width: width + 2 * OVERDRAW,
    height: height + 2 * OVERDRAW,
  };
}
