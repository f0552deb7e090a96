/** A choice that this browser remembers. Where storage is blocked, it lasts as long as the page. */
class Preference {
  readonly #key: string;
  #value = $state<string>();

  constructor(name: string) {
    this.#key = `tileturn-${name}`;
    try {
      this.#value = localStorage.getItem(this.#key) ?? undefined;
    } catch {
      // There is no storage while pages are built, either.
    }
  }

  get value(): string | undefined {
    return this.#value;
  }

  set value(value: string | undefined) {
    this.#value = value;
    try {
      if (value === undefined) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, value);
    } catch {
      // The progress store already warns of blocked storage.
    }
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

/** Has a value while wide levels are not turned to fit an upright screen. */
export const unturned = new Preference('unturned');
