import { commandFor, keyOf, type Command } from '@tileturn/shell/play';
import { mayBeShortcut } from '$lib/ui/shortcuts.ts';

/** The command that a key stands for, unless the key is the browser's or a focused control's. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event, { wasd: true });
  if (key === undefined || !mayBeShortcut(event)) return undefined;
  const target = event.target as Element;
  if (target.matches('select, textarea, input:not([type=range])')) return undefined;
  if ((key === ' ' || key === 'Enter') && target.closest('a, button')) return undefined;
  if (key.startsWith('Arrow') && target.matches('input')) return undefined;
  return commandFor(key);
}
