import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { onNavigate } from '$app/navigation';
import { updated } from '$app/state';

/** Once a new release is in place, the next change of page loads it. No game is interrupted. */
export function followReleases(): void {
  let outdated = false;

  onMount(() => {
    // There are no service workers on plain HTTP, nor where storage is blocked.
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    let current = workers?.controller;
    workers?.addEventListener('controllerchange', () => {
      outdated ||= Boolean(current);
      current = workers.controller;
    });

    // Without a service worker the old release's files are gone, so ask the host.
    async function askHost(): Promise<void> {
      if (!workers?.controller && !document.hidden && (await updated.check())) outdated = true;
    }
    on(document, 'visibilitychange', askHost);
    on(window, 'vite:preloadError', askHost);
  });

  // By now the history holds the new address, so a reload adds no entry to it.
  onNavigate(({ from, to }) => {
    if (outdated && from?.url.pathname !== to?.url.pathname) location.reload();
  });
}
