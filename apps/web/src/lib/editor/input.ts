import { editorCommandFor, type EditorCommand } from '@tileturn/shell/editor';

/**
 * The command that a key stands for, or the index of the brush that it picks, unless the key is
 * the browser's or a focused control's.
 */
export function meaningOfKey(event: KeyboardEvent): EditorCommand | number | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
  const target = event.target as Element;
  if (altKey || defaultPrevented || document.querySelector('dialog[open]')) return undefined;
  if (ctrlKey || metaKey) {
    // The text pane shares the board's history. One-line fields keep their own.
    if (target.matches('input') || !/^[yz]$/i.test(key)) return undefined;
    return shiftKey || /y/i.test(key) ? 'redo' : 'undo';
  }
  if (target.matches('textarea, input:not([type="range"])')) return undefined;
  if (key.startsWith('Arrow') && target.matches('input')) return undefined;
  if ((key === ' ' || key === 'Enter') && target.closest('a, button, summary')) return undefined;
  return /^[1-9]$/.test(key) ? Number(key) - 1 : editorCommandFor(key);
}
