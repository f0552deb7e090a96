// Releases up to 0.2.0 kept everything in local storage, and undo histories in session storage.

import { moveOver, notMoved, type EarlierData } from '@tileturn/shell/backup';
import { store } from '$lib/progress.ts';
import { localKeys, setLocal, unlessRefused } from './web-storage.ts';

const PREFIX = 'tileturn-';
const EARLIER_KEY = /^tileturn-(progress$|muted$|zoom$|(record|draft|deleted|plan|undo)-)/;

/** A tab of such a release still needs its data, so that stays until none has saved for a week. */
const KEPT_MILLISECONDS = 7 * 24 * 60 * 60_000;
/** It goes at once if it leaves the journal fewer characters than this. */
const LEAST_ROOM = 200_000;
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
  const earlier = earlierData();
  if (earlier.names.length === 0) return;
  if (notMoved(store, earlier).length > 0) {
    await store.loadAll();
    moveOver(store, earlierData());
  }
  void removeMoved();
}

async function removeMoved(): Promise<void> {
  if (!(await store.settle())) return;
  const notes = store.find('moved');
  const isRecent = notes.some(({ savedAt }) => Date.now() - savedAt < KEPT_MILLISECONDS);
  if (notes.length === 0 || (isRecent && hasRoom())) return;
  const earlier = earlierData();
  const waiting = new Set(notMoved(store, earlier));
  for (const name of earlier.names) if (!waiting.has(name)) areaOf(name).removeItem(PREFIX + name);
  store.change([], notes);
}

function earlierData(): EarlierData {
  const keys = [...localKeys(), ...(unlessRefused(() => Object.keys(sessionStorage)) ?? [])];
  return {
    names: keys.filter((key) => EARLIER_KEY.test(key)).map((key) => key.slice(PREFIX.length)),
    read: (name) => areaOf(name).getItem(PREFIX + name) ?? undefined,
  };
}

function areaOf(name: string): Storage {
  return name.startsWith('undo-') ? sessionStorage : localStorage;
}

function hasRoom(): boolean {
  const fits = setLocal('tileturn-room', ' '.repeat(LEAST_ROOM));
  localStorage.removeItem('tileturn-room');
  return fits;
}
