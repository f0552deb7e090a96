// A browser may clear a site's storage, as Safari does after a week, unless it has agreed not to.

import { afterNavigate } from '$app/navigation';
import { saved, store } from '$lib/progress.ts';
import { holdsWork } from '$lib/store/site-store.ts';
import { setLocal, unlessRefused } from '$lib/store/web-storage.ts';

const ASKED = 'tileturn-asked-to-keep';

let checked = false;
let atRisk = $state(false);

/** Whether there is work here that the browser has not agreed to keep. */
export function isAtRisk(): boolean {
  return atRisk;
}

/** Some browsers put the question to the player, so it waits for a win or a change of page. */
export function askToKeepStorage(mayAsk: () => boolean): void {
  afterNavigate(() => mayAsk() && check());
  $effect(() => {
    if (mayAsk() && !checked && saved().holds('result')) void check();
  });
}

async function check(): Promise<void> {
  if (checked || !holdsWork(store)) return;
  checked = true;
  // There is no storage manager on plain HTTP.
  const storage = navigator.storage as StorageManager | undefined;
  atRisk = !(await storage?.persisted());
  if (atRisk && isFirstAsking()) atRisk = !(await storage?.persist());
}

/** We ask once in a browser, and once more as an installed app, which browsers trust more. */
function isFirstAsking(): boolean {
  const place = matchMedia('(display-mode: standalone)').matches ? 'app' : 'browser';
  const asked = unlessRefused(() => localStorage.getItem(ASKED));
  return asked !== 'app' && asked !== place && setLocal(ASKED, place);
}
