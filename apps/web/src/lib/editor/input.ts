import type { Editing, KeyMeaning } from '@tileturn/shell/editor';
import { mayBeShortcut } from '$lib/ui/shortcuts.ts';

/** As `Editing.meaningOf`, unless the key is the browser's or a focused control's. */
export function meaningOfKey(editing: Editing, event: KeyboardEvent): KeyMeaning | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = event.target as Element;
  if (!mayBeShortcut(event)) return undefined;
  const meaning = editing.meaningOf(event);
  if (target.matches('textarea')) {
    // The text pane shares the board's history. One-line fields keep their own.
    const isChord = (ctrlKey || metaKey) && !altKey;
    return isChord && (meaning === 'undo' || meaning === 'redo') ? meaning : undefined;
  }
  if (target.matches('select, input:not([type="range"])')) return undefined;
  if (key.startsWith('Arrow') && target.matches('input')) return undefined;
  if ((key === ' ' || key === 'Enter') && target.closest('a, button, summary')) return undefined;
  if (meaning === 'copy' && String(getSelection()) !== '') return undefined;
  return meaning;
}
