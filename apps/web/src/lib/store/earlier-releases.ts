// Releases up to 0.2.0 kept everything in local storage, and undo histories in session storage.

import type { EarlierData } from '@tileturn/shell/backup';
import { store } from '$lib/progress.ts';
import { localKeys, unlessRefused } from './web-storage.ts';

const PREFIX = 'tileturn-';
const EARLIER_KEY = /^tileturn-(progress$|muted$|zoom$|(record|draft|deleted|plan|undo)-)/;

/** An import in such a tab saves thousands of records at once. */
const SETTLE_MILLISECONDS = 100;

/** Moves their data into the store: now, and whenever a tab of theirs saves. */
export async function followEarlierReleases(): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('storage', ({ key, newValue }) => {
    if (newValue === null || !EARLIER_KEY.test(key ?? '')) return;
    clearTimeout(timer);
    timer = setTimeout(move, SETTLE_MILLISECONDS);
  });
  await move();
}

async function move(): Promise<void> {
  if (earlierData().names.length === 0) return;
  try {
    await (await import('./move-earlier.ts')).moveEarlier(earlierData);
  } catch {
    store.notice = 'Your earlier progress could not be brought over yet. Reload to try again.';
  }
}

function earlierData(): EarlierData & { remove(name: string): void } {
  const keys = [...localKeys(), ...(unlessRefused(() => Object.keys(sessionStorage)) ?? [])];
  return {
    names: keys.filter((key) => EARLIER_KEY.test(key)).map((key) => key.slice(PREFIX.length)),
    read: (name) => areaOf(name).getItem(PREFIX + name) ?? undefined,
    remove: (name) => areaOf(name).removeItem(PREFIX + name),
  };
}

function areaOf(name: string): Storage {
  return name.startsWith('undo-') ? sessionStorage : localStorage;
}
