// A browser may clear a site's storage, as Safari does after a week, unless it has agreed not to.

import { afterNavigate } from '$app/navigation';
import { saved } from '$lib/progress.ts';

let asked = false;
let atRisk = $state(false);

/** Whether there is work here that the browser has not agreed to keep. */
export function isAtRisk(): boolean {
  return atRisk;
}

/** Some browsers put the question to the player, so it waits for a win or a change of page. */
export function askToKeepStorage(): void {
  afterNavigate(ask);
  $effect(() => {
    if (!asked && saved().find('result').length > 0) void ask();
  });
}

async function ask(): Promise<void> {
  if (asked || !holdsWork()) return;
  asked = true;
  // There is no storage manager on plain HTTP.
  const storage = navigator.storage as StorageManager | undefined;
  atRisk = !(await storage?.persisted());
  if (atRisk) atRisk = !(await storage?.persist());
}

function holdsWork(): boolean {
  try {
    return Object.keys(localStorage).some((key) => /^tileturn-(record|draft|plan)-/.test(key));
  } catch {
    return false;
  }
}
