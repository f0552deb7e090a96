/** One line of the report. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  readonly baseline: string;
  readonly ratio: number;
  /** Left out where a row is only for information. */
  readonly target?: Target;
}

export type Target = { readonly atLeast: number } | { readonly atMost: number };

/** `seed` is fresh for each run unless one is given. */
export type Suite = (seed: string) => AsyncIterable<Row>;

export function isMet({ ratio, target }: Row): boolean {
  if (!target) return true;
  return 'atLeast' in target ? ratio >= target.atLeast : ratio <= target.atMost;
}

export const HEADER =
  '| What | Ours | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |';

export function tableRow(row: Row): string {
  const { what, ours, baseline, ratio, target } = row;
  const bound = !target ? '' : 'atLeast' in target ? `≥ ${target.atLeast}×` : `≤ ${target.atMost}×`;
  return `| ${what} | ${ours} | ${baseline} | ${figure(ratio)}× | ${bound}${isMet(row) ? '' : ' **missed**'} |`;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(milliseconds: number): string {
  if (milliseconds === Infinity) return 'out of time';
  if (milliseconds >= 1) return `${figure(milliseconds)} ms`;
  return milliseconds >= 0.001
    ? `${figure(milliseconds * 1e3)} µs`
    : `${figure(milliseconds * 1e6)} ns`;
}

/** How many times faster we are than the fastest of the others. */
export function lead(
  what: string,
  { ours, ...others }: Record<string, number>,
  atLeast?: number,
): Row {
  const ranked = Object.entries(others).sort(([, one], [, other]) => one - other);
  const baseline = ranked.map(([name, time]) => `${name} ${duration(time)}`).join(', ');
  return {
    what,
    ours: duration(ours!),
    baseline,
    ratio: ranked[0]![1] / ours!,
    target: atLeast ? { atLeast } : undefined,
  };
}

/** How many times as long we take as something else. */
export function lag(
  what: string,
  ours: number,
  [name, time]: [string, number],
  atMost?: number,
): Row {
  return {
    what,
    ours: duration(ours),
    baseline: `${name} ${duration(time)}`,
    ratio: ours / time,
    target: atMost ? { atMost } : undefined,
  };
}

export const FRAME: [string, number] = ['one 60 Hz frame', 1000 / 60];

export function megabytes(what: string, bytes: number, limit: number): Row {
  const used = bytes / 1e6;
  return {
    what,
    ours: `${figure(used)} MB`,
    baseline: `${limit} MB`,
    ratio: used / limit,
    target: { atMost: 1 },
  };
}
