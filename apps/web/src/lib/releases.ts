import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { dev } from '$app/environment';
import { onNavigate } from '$app/navigation';
import { updated } from '$app/state';
import { at, isEmbedded } from './addresses.ts';
import { isFramed } from './share/frame.ts';

/**
 * Installs the service worker. Once a new release is in place, the next change of page loads it, so
 * no game is interrupted.
 */
export function followReleases(): void {
  // A reader of someone else's page has not asked for the whole site.
  if (dev || isFramed || isEmbedded) return;
  let outdated = false;

  onMount(() => {
    // There are no service workers on plain HTTP, nor where storage is blocked.
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    // The site works without one, so a refusal is no error.
    workers?.register(at('service-worker.js')).catch(() => {});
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
