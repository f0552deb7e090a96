import { followGamepads } from './play/input/gamepad.ts';
import { followFrameFocus } from './share/frame.ts';
import { applyAppearance } from './ui/appearance.ts';
import { guardPresses } from './ui/one-press.ts';

/** What holds for a whole page, on the site and in an exported game. The root component calls it. */
export function setUpPage(): void {
  $effect(guardPresses);
  $effect(followFrameFocus);
  $effect(followGamepads);
  $effect(applyAppearance);
  $effect(() => document.body.setAttribute('data-ready', ''));
}
