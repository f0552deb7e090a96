// A gamepad outside a level: it moves the focus from control to control, and presses them.

import type { Direction, Point } from '@tileturn/core';
import { beside } from '@tileturn/shell';
import type { Command } from '@tileturn/shell/play';

const CONTROLS = 'a[href], button:enabled, input:enabled, summary';
/** A control off to one side counts as this many times farther away. */
const SIDEWAYS_COST = 3;
/** In pixels. */
const SCROLL_STEP = 120;
const SCROLL_MARGIN = 40;

export function steerMenu(command: Command, held: boolean): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  const controls = [...(dialog ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0,
  );
  const current = controls.find((control) => control === document.activeElement);
  const scroller = dialog ?? document.documentElement;

  if (command === 'up' || command === 'down' || command === 'left' || command === 'right') {
    const next = current ? nearest(controls, current, command) : startAmong(controls);
    if (next) focus(next, scroller);
    else scroller.scrollBy(0, SCROLL_STEP * beside({ x: 0, y: 0 }, command).y);
  } else if (held) return;
  else if (command !== 'act') dialog?.close();
  else if (current) current.click();
  else focus(startAmong(controls), scroller);
}

/** The main action in sight, or else the first control in sight. */
function startAmong(controls: readonly HTMLElement[]): HTMLElement | undefined {
  const inSight = controls.filter((control) => {
    const { y } = middleOf(control);
    return y > 0 && y < innerHeight;
  });
  return inSight.find((control) => control.matches('.primary')) ?? inSight[0] ?? controls[0];
}

function nearest(
  controls: readonly HTMLElement[],
  current: HTMLElement,
  direction: Direction,
): HTMLElement | undefined {
  const way = beside({ x: 0, y: 0 }, direction);
  const from = middleOf(current);
  const { width, height } = current.getBoundingClientRect();
  const edge = (way.x === 0 ? height : width) / 2;
  const ranked = controls.flatMap((control) => {
    const to = middleOf(control);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const along = across * way.x + down * way.y;
    const aside = Math.abs(across * way.y + down * way.x);
    return along > edge ? { control, cost: along + SIDEWAYS_COST * aside } : [];
  });
  return ranked.sort((one, other) => one.cost - other.cost)[0]?.control;
}

/** Scrolls by hand, as the browser would scroll the page around a frame too. */
function focus(control: HTMLElement | undefined, scroller: Element): void {
  if (!control) return;
  control.focus({ preventScroll: true, focusVisible: true });
  const { top, bottom } = control.getBoundingClientRect();
  const above = Math.min(0, top - SCROLL_MARGIN);
  scroller.scrollBy(0, above || Math.max(0, bottom + SCROLL_MARGIN - innerHeight));
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
