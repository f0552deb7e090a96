import { setSetting, settingOf } from '@tileturn/shell/store';
import { saved, store } from '$lib/progress.ts';

/** A choice that the store remembers. */
class Preference {
  readonly #name: string;
  readonly #value: string | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#value = $derived(settingOf(saved(), name)?.toString());
  }

  get value(): string | undefined {
    return this.#value;
  }

  set value(value: string | undefined) {
    setSetting(store, this.#name, value);
  }
}

/** Has a value while sounds are off. */
export const muted = new Preference('muted');

/** The pixels a cell on levels that are too large for the screen; 0 shows them whole. */
export const zoom = new Preference('zoom');

/** "light" or "dark". Without a value, the system's. */
export const theme = new Preference('theme');

/** "yes" or "no" to the high-contrast board. Without a value, the system's. */
export const contrast = new Preference('contrast');

/** Has a value while a letter, a digit or a sign alone is no shortcut. */
export const noLetterKeys = new Preference('no-letter-keys');

/** Has a value while wide levels are not turned to fit an upright screen. */
export const unturned = new Preference('unturned');
