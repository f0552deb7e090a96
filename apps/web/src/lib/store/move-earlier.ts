import { moveOver, notMoved, type EarlierData } from '@tileturn/shell/backup';
import { store } from '$lib/progress.ts';
import { setLocal } from './web-storage.ts';

/** Looks afresh each time, as a tab of an earlier release may be saving. */
type Look = () => EarlierData & { remove(name: string): void };

/** Such a tab still needs its data, so that stays until none has saved for a week. */
const KEPT_MILLISECONDS = 7 * 24 * 60 * 60_000;
/** Its records go at once if it leaves the journal fewer characters than this. */
const LEAST_ROOM = 200_000;

export async function moveEarlier(look: Look): Promise<void> {
  if (notMoved(store, look()).length > 0) {
    await store.loadAll();
    moveOver(store, look());
  }
  void removeMoved(look);
}

async function removeMoved(look: Look): Promise<void> {
  if (!(await store.settle())) return;
  const notes = store.find('moved');
  const isRecent = notes.some(({ savedAt }) => Date.now() - savedAt < KEPT_MILLISECONDS);
  if (notes.length === 0 || (isRecent && hasRoom())) return;
  const earlier = look();
  const waiting = new Set(notMoved(store, earlier));
  // An editor of that release may be open still, and its next save must be known for the same draft.
  const isSpare = (name: string): boolean => !isRecent || name.startsWith('record-');
  for (const name of earlier.names) if (!waiting.has(name) && isSpare(name)) earlier.remove(name);
  if (!isRecent) store.change([], notes);
}

function hasRoom(): boolean {
  const fits = setLocal('tileturn-room', ' '.repeat(LEAST_ROOM));
  localStorage.removeItem('tileturn-room');
  return fits;
}
