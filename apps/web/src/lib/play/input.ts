import type { Direction } from '@tileturn/core';
import { commandFor, type Command } from '@tileturn/shell';

/** The command that a key stands for, unless the key is the browser's or a focused control's. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented) return undefined;
  if (document.querySelector('dialog[open]')) return undefined;
  const target = event.target as Element;
  if ((key === ' ' || key === 'Enter') && target.closest('a, button')) return undefined;
  if (key.startsWith('Arrow') && target.matches('input')) return undefined;
  return commandFor(key);
}

/** In pixels. */
const SHORTEST_SWIPE = 22;

/** One swipe is one move, made as soon as its direction is clear. */
export class Swipes {
  #start: PointerEvent | undefined;

  begin(event: PointerEvent): void {
    this.#start = event;
  }

  end(): void {
    this.#start = undefined;
  }

  follow({ clientX, clientY, pointerId }: PointerEvent): Direction | undefined {
    if (this.#start?.pointerId !== pointerId) return undefined;
    const across = clientX - this.#start.clientX;
    const down = clientY - this.#start.clientY;
    if (Math.hypot(across, down) < SHORTEST_SWIPE) return undefined;
    this.end();
    if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
    return down < 0 ? 'up' : 'down';
  }
}
