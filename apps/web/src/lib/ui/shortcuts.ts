import { noLetterKeys } from '$lib/play/preference.svelte.ts';

/** Whether a key is left for play or the editor: it is not handled, turned off, or a dialog's. */
export function mayBeShortcut(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !isTurnedOff(event) && !document.querySelector('dialog[open]');
}

/** Dictation types letters, which would set off shortcuts. */
function isTurnedOff({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return noLetterKeys.value !== undefined && /^\S$/u.test(key) && !ctrlKey && !metaKey;
}
