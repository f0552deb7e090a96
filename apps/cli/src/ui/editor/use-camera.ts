import { clamp, inView, type Point, type Size, type View } from '@tileturn/core';
import { nearestOn } from '@tileturn/shell';
import { follow } from '@tileturn/shell/play';
import type { DOMElement } from 'ink';
import { useEffect, useRef, type RefObject } from 'react';
import { cellsIn, scaleFor } from '../board/frame.tsx';
import type { Scale } from '../board/tile.ts';
import { areaOf } from './pointing.ts';

/** The part of a canvas that is on the screen. */
export interface Camera {
  readonly view: View;
  readonly scale: Scale;
  /** For the board's frame. */
  readonly frame: RefObject<DOMElement | null>;
  /** The cell in view that is nearest to a place on the screen, and whether it is right there. */
  cellNear(place: Point): { cell: Point; isHit: boolean };
  /** Moves the view at the next drawing. The focus must go along. */
  shift(by: Point): void;
}

/** The view holds still until the focus leaves it, so that it never moves under the mouse. */
export function useCamera(canvas: Size, focus: Point, room: Size): Camera {
  const frame = useRef<DOMElement>(null);
  const corner = useRef<Point>(undefined);
  const scale = scaleFor(canvas, room);
  const following = follow(canvas, focus, cellsIn(room, scale), corner.current);
  const still = corner.current && {
    ...following,
    x: clamp(corner.current.x, 0, canvas.width - following.width),
    y: clamp(corner.current.y, 0, canvas.height - following.height),
  };
  const view = still && inView(still, focus) ? still : following;
  useEffect(() => void (corner.current = view));

  return {
    view,
    scale,
    frame,
    cellNear(place) {
      const border = areaOf(frame.current!);
      const at = {
        x: Math.floor((place.x - border.x - 1) / (2 * scale)),
        y: Math.floor((place.y - border.y - 1) / scale),
      };
      const { x, y } = nearestOn(view, at);
      return { cell: { x: view.x + x, y: view.y + y }, isHit: x === at.x && y === at.y };
    },
    shift({ x, y }) {
      const from = corner.current ?? view;
      corner.current = { x: from.x + x, y: from.y + y };
    },
  };
}
