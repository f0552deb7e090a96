import { plural } from '@tileturn/core';
import { isRecord } from './records.ts';

export function describeImport(records: readonly unknown[]): string {
  const known = records.filter(isRecord);
  const keysOf = (type: string): number =>
    new Set(known.flatMap((each) => (each.type === type && 'key' in each ? each.key : []))).size;
  const results = plural(keysOf('result'), 'result');
  const games = plural(keysOf('game'), 'saved game');
  const merged = `Merged ${results}, ${games} and ${plural(keysOf('pack'), 'pack')}.`;
  const rest = describeNotUnderstood(records.length - known.length);
  return rest ? `${merged} ${rest}` : merged;
}

export function describeNotUnderstood(count: number): string | undefined {
  if (count === 0) return undefined;
  return `Kept but not read: ${plural(count, 'record')}, damaged or from a newer Tileturn.`;
}
