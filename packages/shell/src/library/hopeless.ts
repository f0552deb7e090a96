// Next and Continue pass over a pack's levels that cannot be won. Each added pack is checked once,
// behind whatever is on the screen, and the answer is stored.

import type { Runner } from '../jobs/jobs.ts';
import type { RecordOf } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';
import { provePar } from './proved-pars.ts';

/** How far a check has come is stored this often, and with each level that cannot be won. */
const SAVE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 5000;

/** By key. A level that has been won is never among them, whatever a file has said. */
export function hopelessLevels(store: Store): Set<string> {
  const keys = store.find('check').flatMap(({ hopeless }) => hopeless);
  return new Set(keys.filter((key) => store.find('result', key).length === 0));
}

export function isHopeless(store: Store, key: string): boolean {
  return hopelessLevels(store).has(key);
}

/** Finishes every check, the shortest first. Rejects if a search breaks or is cancelled. */
export async function checkPacks(store: Store, run: Runner, signal?: AbortSignal): Promise<void> {
  for (const { key } of openChecks(store)) await checkPack(store, key, run, signal);
}

/** Checks packs as they are added, until the function that it returns is called. */
export function keepCheckingPacks(store: Store, run: Runner): () => void {
  const stop = new AbortController();
  let [busy, notBefore] = [false, 0];
  const unsubscribe = store.subscribe(check);
  void check();
  return () => {
    unsubscribe();
    stop.abort();
  };

  async function check(): Promise<void> {
    if (busy || Date.now() < notBefore || openChecks(store).length === 0) return;
    busy = true;
    // A search breaks on a bad connection, and is tried again at a later change.
    await checkPacks(store, run, stop.signal).catch(() => {
      notBefore = Date.now() + RETRY_MILLISECONDS;
    });
    busy = false;
    if (!stop.signal.aborted) void check();
  }
}

function openChecks(store: Store): RecordOf<'check'>[] {
  const open = store.find('check').filter(({ left }) => left > 0);
  return open.sort((one, other) => one.left - other.left);
}

async function checkPack(
  store: Store,
  id: string,
  run: Runner,
  signal: AbortSignal | undefined,
): Promise<void> {
  await Promise.all([store.load('pack', id), store.load('outline', id)]);
  const [[pack], [outline]] = [store.find('pack', id), store.find('outline', id)];
  if (store.readFailure) throw new Error(store.readFailure);
  // Another tab, or a backup, may have brought a second check. It is folded into this one.
  const checks = store.find('check', id);
  const hopeless = new Set(checks.flatMap((check) => check.hopeless));
  const levels = (outline && pack?.levels) ?? [];
  let left = Math.min(levels.length, ...checks.map((check) => check.left));
  let savedAt = Date.now();
  const save = (): void => {
    savedAt = Date.now();
    const earlier = store.find('check', id);
    const check = { type: 'check', key: id, left, hopeless: [...hopeless] };
    // Without one, the pack has been removed.
    if (earlier.length > 0) store.change([check], earlier);
  };

  try {
    while (left > 0 && store.find('check', id).length > 0) {
      const index = levels.length - left;
      const key = outline!.levels[index]?.key;
      const par = key && (await provePar({ ...levels[index]!, key }, run, signal));
      left--;
      if (par === 'unsolvable') hopeless.add(key!);
      if (par === 'unsolvable' || Date.now() - savedAt > SAVE_MILLISECONDS) save();
    }
  } finally {
    save();
  }
}
