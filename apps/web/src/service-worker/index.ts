// Keeps the whole site, so that it works offline after one visit.

import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Copies of the site in other folders of one host share its caches, and must leave ours alone. */
const PREFIX = `${self.registration.scope} `;
const RELEASE = PREFIX + version;

/** How long a page waits, in milliseconds, to hear whether the host still serves this site. */
const HOST_TIMEOUT = 1000;

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function keepRelease(): Promise<void> {
  const requests = [...build, ...files, ...prerendered, `${base}/licences.txt`].map(
    (path) => new Request(path, { cache: 'no-cache' }),
  );
  await (await caches.open(RELEASE)).addAll(requests);
  await self.skipWaiting();
}

/** The release before stays, for pages of it that are still open and have script yet to load. */
async function dropOldReleases(): Promise<void> {
  const others = (await ourCaches()).filter((name) => name !== RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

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
  if (!(await isReplaced())) return;
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  await self.registration.unregister();
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: RELEASE, ignoreVary: true });
}

async function answerPage(event: FetchEvent): Promise<Response> {
  const checked = giveWayIfReplaced();
  event.waitUntil(checked);
  await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, HOST_TIMEOUT))]);

  const { pathname } = new URL(event.request.url);
  const folder = `${pathname.replace(/index\.html$/, '')}/`.replace(/\/+/g, '/');
  return (await kept(pathname)) ?? (await kept(folder)) ?? fetch(event.request);
}

async function answerFile(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const ofEarlierRelease = async (): Promise<Response | undefined> =>
    pathname.startsWith(`${base}/app/immutable/`) ? caches.match(request) : undefined;
  return (await kept(origin + pathname)) ?? (await ofEarlierRelease()) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  const { method, mode } = event.request;
  if (method !== 'GET') return;
  event.respondWith(mode === 'navigate' ? answerPage(event) : answerFile(event.request));
});
