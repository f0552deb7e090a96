import { noLetterKeys } from '$lib/play/preference.svelte.ts';

/** Whether the player has turned a key off. Dictation types letters, which would set off shortcuts. */
export function isTurnedOff({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return noLetterKeys.value !== undefined && /^\S$/u.test(key) && !ctrlKey && !metaKey;
}
