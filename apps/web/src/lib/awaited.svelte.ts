/** Neither is set while the work goes on. */
export interface Pending<T> {
  readonly value?: T;
  readonly fault?: string;
}

/**
 * Follows the work that `start` begins. It begins again when what `start` read has changed, and is
 * cancelled when its component leaves. Call it while a component is set up.
 */
export function awaited<T>(
  start: (signal: AbortSignal) => Promise<T | undefined> | undefined,
): Pending<T> {
  let outcome = $state.raw<Pending<T>>({});

  $effect(() => {
    const work = new AbortController();
    outcome = {};
    start(work.signal)?.then(
      (value) => work.signal.aborted || (outcome = { value }),
      (error: Error) => work.signal.aborted || (outcome = { fault: error.message }),
    );
    return () => work.abort();
  });

  return {
    get value() {
      return outcome.value;
    },
    get fault() {
      return outcome.fault;
    },
  };
}
