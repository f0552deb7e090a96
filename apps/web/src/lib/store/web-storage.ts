/** Nothing if it throws, as even naming `localStorage` does where storage is blocked. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** False if there is no room, or storage is blocked. */
export function setLocal(key: string, text: string): boolean {
  return unlessRefused(() => (localStorage.setItem(key, text), true)) ?? false;
}

export function localKeys(): string[] {
  return unlessRefused(() => Object.keys(localStorage)) ?? [];
}
