import type { Command } from '@tileturn/shell/play';
import { hasInput } from '$lib/share/frame.ts';
import { directionOf } from './gestures.ts';
import { steerMenu } from './menus.ts';

/** By index in the standard layout. */
const BUTTONS: Readonly<Record<number, Command>> = {
  0: 'act',
  1: 'undo',
  2: 'hint',
  3: 'restart',
  4: 'checkpoint',
  5: 'redo',
  6: 'routes',
  7: 'later',
  8: 'back',
  9: 'help',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** How far the stick must lean to press, and to go on pressing. The gap takes up a trembling hand. */
const LEAN = { press: 0.6, hold: 0.4 };
/** In milliseconds. */
const POLL = { connected: 16, idle: 250 };
const REPEAT = { first: 350, next: 130 };

type Send = (command: Command, held: boolean) => void;

/** When each held command next repeats. It outlives a level, so a press that ends one is not new in the next. */
const held = new Map<Command, number>();
/** The level in play, if there is one. */
let level: Send | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Lets gamepads steer pages and dialogs from now on. Calling it again does no harm. */
export function followGamepads(): void {
  if (timer !== undefined) return;
  timer = setTimeout(poll);
  addEventListener('gamepadconnected', poll);
}

/** Gives a level each press once, then again as `held`, as a keyboard does. Returns the way to stop. */
export function playByGamepad(send: Send): () => void {
  followGamepads();
  level = send;
  return () => {
    if (level === send) level = undefined;
  };
}

function poll(): void {
  // Browsers leave the function out on plain HTTP, and it throws in a frame that may not use it.
  let devices: (Gamepad | null)[];
  try {
    devices = navigator.getGamepads();
  } catch {
    return;
  }
  // In any other layout, an axis may be a throttle or a trigger that rests at full lean.
  const pads = devices.filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  clearTimeout(timer);
  timer = setTimeout(poll, pads.length > 0 ? POLL.connected : POLL.idle);

  const pressed = new Set(pads.flatMap(commandsOf));
  for (const command of held.keys()) if (!pressed.has(command)) held.delete(command);
  const now = performance.now();
  for (const command of pressed) {
    const due = held.get(command);
    if (due !== undefined && now < due) continue;
    held.set(command, now + (due === undefined ? REPEAT.first : REPEAT.next));
    const send = level && !document.querySelector('dialog[open]') ? level : steerMenu;
    if (hasInput()) send(command, due !== undefined);
  }
}

function commandsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Command[] {
  const commands = buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  const leans = { left: -x, right: x, up: -y, down: y };
  for (const [direction, lean] of Object.entries(leans) as [Command, number][])
    if (held.has(direction) && lean > LEAN.hold) return [...commands, direction];
  return Math.hypot(x, y) > LEAN.press ? [...commands, directionOf(x, y)] : commands;
}
