// A press often changes what is under the pointer. The second half of a double click, or a key that
// is still held, must not then act on whatever came there.

const DOUBLE = { milliseconds: 500, pixels: 24 };

let last: { event: PointerEvent; control: Element | null } | undefined;
let echo = false;

/** Whether the press under way is the second half of a double press that began on something else. */
export function isEcho(): boolean {
  return echo;
}

/** Call it once for the whole site, as a press may lead to another page. */
export function guardPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

function onPointerDown(event: PointerEvent): void {
  const control = controlOf(event);
  echo =
    last !== undefined &&
    last.control !== control &&
    event.timeStamp - last.event.timeStamp < DOUBLE.milliseconds &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <
      DOUBLE.pixels;
  last = { event, control: echo ? last!.control : control };
}

/** For a mouse, the system knows best what a double click is. */
function onMouseDown(event: MouseEvent): void {
  if (last?.event.pointerType !== 'mouse' || event.detail > 1) return;
  echo = false;
  last.control = controlOf(event);
}

function onClick(event: MouseEvent): void {
  // A click that a key made has no count.
  if (!echo || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && (event.target as Element).closest('button, a'))
    event.preventDefault();
}

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest('button, a, label, dialog, [role=application]');
}
