import { commandFor, keyOf, type Command } from '@tileturn/shell/play';
import { isTurnedOff } from '$lib/ui/letter-keys.ts';

/** The command that a key stands for, unless the key is the browser's or a focused control's. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event, { wasd: true });
  if (key === undefined || event.defaultPrevented || isTurnedOff(event)) return undefined;
  if (document.querySelector('dialog[open]')) return undefined;
  const target = event.target as Element;
  if (target.matches('select, textarea, input:not([type=range])')) return undefined;
  if ((key === ' ' || key === 'Enter') && target.closest('a, button')) return undefined;
  if (key.startsWith('Arrow') && target.matches('input')) return undefined;
  return commandFor(key);
}
