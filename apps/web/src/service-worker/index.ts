// Keeps the whole site, so that it works offline after one visit.

import { base } from '$service-worker';
import { dropAllReleases, dropOldReleases, keepRelease, kept, PATHS } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

/** How long a page waits, in milliseconds, to hear whether the host still serves this site. */
const HOST_TIMEOUT = 1000;

/** Set once the host serves something else. This worker still answers the pages that are open. */
let hasGivenWay = false;

/** A host that is down or out of reach has not replaced the site. */
async function isReplaced(): Promise<boolean> {
  try {
    const response = await fetch(`${base}/manifest.webmanifest`, {
      cache: 'no-store',
      redirect: 'manual',
    });
    const isBusy = response.status >= 500 || response.status === 429;
    return !isBusy && !/"name":\s*"Tileturn"/.test(await response.text());
  } catch {
    return false;
  }
}

/** Leaves the address to whatever is served there now. Progress stays, for when the site is back. */
async function giveWayIfReplaced(): Promise<void> {
  hasGivenWay = await isReplaced();
  if (!hasGivenWay) return;
  await dropAllReleases();
  await self.registration.unregister();
}

/** Another app on the host may have cleared the caches. A failure is left to the next try. */
async function restore(): Promise<void> {
  if (!hasGivenWay) await keepRelease().catch(() => {});
}

async function answerPage(event: FetchEvent): Promise<Response> {
  const checked = giveWayIfReplaced();
  event.waitUntil(checked.then(restore));
  await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, HOST_TIMEOUT))]);

  const { pathname } = new URL(event.request.url);
  const folder = `${pathname.replace(/index\.html$/, '')}/`.replace(/\/+/g, '/');
  return (await kept(pathname)) ?? (await kept(folder)) ?? fetch(event.request).catch(unreachable);
}

/** Our own error page. It keeps the address that was asked for, so its links need a base. */
async function unreachable(): Promise<Response> {
  const path = `${base}/unreachable/`;
  const page = await (await kept(path))?.text();
  if (!page) return Response.error();
  return new Response(page.replace('<head>', `<head><base href="${path}">`), {
    status: 404,
    headers: { 'Content-Type': 'text/html' },
  });
}

async function answerFile(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const response = await kept(origin + pathname);
  if (response) return response;
  if (PATHS.includes(pathname)) event.waitUntil(restore());
  const mayBeOfEarlierRelease = pathname.startsWith(`${base}/app/immutable/`);
  return (mayBeOfEarlierRelease && (await caches.match(request))) || fetch(request);
}

self.addEventListener('install', (event) =>
  event.waitUntil(keepRelease().then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);
self.addEventListener('fetch', (event) => {
  const { method, mode } = event.request;
  if (method === 'GET')
    event.respondWith(mode === 'navigate' ? answerPage(event) : answerFile(event));
});
