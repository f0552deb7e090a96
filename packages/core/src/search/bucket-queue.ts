/** A priority queue for small whole numbers. Among equals the newest leaves first. */
export class BucketQueue<T> {
  readonly #buckets: (T[] | undefined)[] = [];
  /** The priority of what was last taken. */
  lowest = 0;

  add(item: T, priority: number): void {
    while (this.#buckets.length <= priority) this.#buckets.push(undefined);
    (this.#buckets[priority] ??= []).push(item);
    if (priority < this.lowest) this.lowest = priority;
  }

  take(): T | undefined {
    for (; this.lowest < this.#buckets.length; this.lowest++) {
      const bucket = this.#buckets[this.lowest];
      if (bucket !== undefined && bucket.length > 0) return bucket.pop();
      this.#buckets[this.lowest] = undefined;
    }
    return undefined;
  }
}
