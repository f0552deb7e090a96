import { Bench, type Fn } from 'tinybench';

/**
 * The median milliseconds that each task takes once warm. A task that throws ends the run.
 * One that times itself returns `{ overriddenDuration }`.
 */
export async function medians<Name extends string>(
  tasks: Record<Name, Fn>,
  { iterations = 5, time = 600 } = {},
): Promise<Record<Name, number>> {
  const bench = new Bench({
    iterations,
    time,
    warmupIterations: 1,
    warmupTime: time / 2,
    throws: true,
    setup: () => gc!(),
  });
  // Left to itself, tinybench calls each task once more to see whether it returns a promise.
  for (const [name, task] of Object.entries<Fn>(tasks)) bench.add(name, task, { async: true });
  await bench.run();
  return Object.fromEntries(
    bench.tasks.map(({ name, result }) => {
      if (result.state !== 'completed') throw new Error(`${name}: ${result.state}`);
      return [name, result.latency.p50];
    }),
  ) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1]!;
}

export function divided<Name extends string>(
  times: Record<Name, number>,
  by: number,
): Record<Name, number> {
  return Object.fromEntries(
    Object.entries<number>(times).map(([name, time]) => [name, time / by]),
  ) as Record<Name, number>;
}
