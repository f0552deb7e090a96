import { onMount } from 'svelte';
import { beforeNavigate } from '$app/navigation';

/** Once a new release is in place, the next change of page loads it. No game is interrupted. */
export function followReleases(): void {
  let outdated = false;

  onMount(() => {
    // There are no service workers on plain HTTP, nor where storage is blocked.
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    let current = workers?.controller;
    workers?.addEventListener('controllerchange', () => {
      outdated = Boolean(current);
      current = workers.controller;
    });
  });

  beforeNavigate(({ to, willUnload }) => {
    if (outdated && to && !willUnload) location.href = to.url.href;
  });
}
