/// <reference lib="webworker" />
// Keeps the whole site, so that it works offline after one visit.

import { build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Copies of the site in other folders of one host share its caches, and must leave ours alone. */
const PREFIX = `${self.registration.scope} `;
const RELEASE = PREFIX + version;

async function keepRelease(): Promise<void> {
  const requests = [...build, ...files, ...prerendered].map(
    (path) => new Request(path, { cache: 'no-cache' }),
  );
  await (await caches.open(RELEASE)).addAll(requests);
  await self.skipWaiting();
}

/** The release before stays, for pages of it that are still open and have script yet to load. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== RELEASE,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const kept = (path: string): Promise<Response | undefined> =>
    caches.match(path, { cacheName: RELEASE, ignoreVary: true });

  const response = await kept(url.pathname);
  if (response) return response;
  if (request.mode !== 'navigate') return (await caches.match(request)) ?? fetch(request);
  // As a host would, send a folder's name on to the folder.
  url.pathname += '/';
  return (await kept(url.pathname)) ? Response.redirect(url) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
