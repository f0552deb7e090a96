// Where on the screen Ink has put a box, so that the mouse can find it.

import { inView, type Point, type View } from '@tileturn/core';
import type { DOMElement } from 'ink';

/** In the screen's columns and rows. Ink knows each box's place only within its parent. */
export function areaOf(box: DOMElement): View {
  const { left, top, width, height } = box.yogaNode!.getComputedLayout();
  const parent = box.parentNode ? areaOf(box.parentNode) : { x: 0, y: 0 };
  return { x: parent.x + left, y: parent.y + top, width, height };
}

/** Boxes that do something when they are clicked. */
export class Buttons {
  readonly #actions = new Map<DOMElement, () => void>();

  /** A `ref` for a box. */
  doing(action: () => void): (box: DOMElement) => () => void {
    return (box) => {
      this.#actions.set(box, action);
      return () => void this.#actions.delete(box);
    };
  }

  click(at: Point): void {
    [...this.#actions].find(([box]) => inView(areaOf(box), at))?.[1]();
  }
}
