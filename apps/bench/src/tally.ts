import { grouped } from '@tileturn/core';
import { duration, lag, type Row } from './report.ts';

/** The times and results of many searches, each of which runs once. */
export class Tally {
  readonly #times: number[] = [];
  readonly #results = new Map<string, number>();

  async time<T extends { result: string }>(search: () => T | Promise<T>): Promise<T> {
    const began = performance.now();
    const answer = await search();
    this.#times.push(performance.now() - began);
    this.#results.set(answer.result, (this.#results.get(answer.result) ?? 0) + 1);
    return answer;
  }

  /** Against the targets: 99% within `milliseconds`, and at most one give-up in 1,000. */
  rows(what: string, milliseconds = 100): Row[] {
    const times = this.#times.toSorted((one, other) => one - other);
    const within = (share: number): number => times[Math.ceil(share * times.length) - 1]!;
    const spread = `median ${duration(within(0.5))}, slowest ${duration(within(1))}`;
    const results = [...this.#results].sort().map(([name, count]) => `${grouped(count)} ${name}`);
    const giveUps = this.#results.get('gave-up') ?? 0;
    return [
      lag(`${what}: 99% within (${spread})`, within(0.99), ['limit', milliseconds], 1),
      {
        what: `Give-ups (${results.join(', ')})`,
        ours: `${giveUps} in ${grouped(times.length)}`,
        baseline: '1 in 1,000',
        ratio: (1000 * giveUps) / times.length,
        target: { atMost: 1 },
      },
    ];
  }
}
