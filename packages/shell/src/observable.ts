/** Something that a front end can follow. `subscribe` suits React's and Svelte's store hooks. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Calls the listener after each change. Returns the way to stop. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
