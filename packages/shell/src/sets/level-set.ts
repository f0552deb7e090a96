import { pMapIterable } from 'p-map';
import type { MadeLevel, Order, Recipe } from '../generate/index.ts';
import type { Runner } from '../jobs/index.ts';

export const MAX_SET_LEVELS = 1_000_000;

export interface SetOptions extends Recipe {
  readonly game: string;
  readonly seed: string;
  readonly count: number;
  /** Of the first level and of the last. Those between go evenly from one to the other. */
  readonly difficulties?: readonly [first: number, last: number];
}

/** Ungraded quick levels go to a worker so many at a time, or messages would cost more than they do. */
const QUICK_BATCH = 100;
/** How many finished batches for each worker may wait behind a slow one. */
const BACKLOG = 32;

/**
 * Distinct levels, a batch at a time, with up to `workers` jobs running at once. Each level follows
 * from the seed and its place in the set, so the number of workers changes nothing but the speed.
 */
export async function* generateSet(
  options: SetOptions,
  run: Runner,
  workers: number,
): AsyncIterable<MadeLevel[]> {
  const { game, quick, classic, split } = options;
  const make = (orders: readonly Order[]): Promise<MadeLevel[]> =>
    run({ kind: 'levels', game, quick, classic, split, orders });
  const batches = pMapIterable(
    batchesOf(options),
    async (orders) => ({ orders, levels: await make(orders) }),
    { concurrency: workers, backpressure: BACKLOG * workers },
  );

  const ids = new Set<string>();
  for await (const { orders, levels } of batches) {
    for (const [index, order] of orders.entries()) {
      for (let seed = order.seed; ids.has(levels[index]!.id);) {
        seed += '+';
        levels.splice(index, 1, ...(await make([{ ...order, seed }])));
      }
      ids.add(levels[index]!.id);
    }
    yield levels;
  }
}

function* batchesOf({ seed, count, quick, difficulties }: SetOptions): Iterable<Order[]> {
  function orderAt(index: number): Order {
    const order = { seed: `${seed}-${index + 1}` };
    if (!difficulties) return order;
    const [first, last] = difficulties;
    const difficulty = first + Math.round(((last - first) * index) / Math.max(1, count - 1));
    return { ...order, difficulty };
  }
  const size = quick && !difficulties ? QUICK_BATCH : 1;
  for (let start = 0; start < count; start += size)
    yield Array.from({ length: Math.min(size, count - start) }, (_, at) => orderAt(start + at));
}
