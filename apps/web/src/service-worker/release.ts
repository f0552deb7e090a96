// The cache that holds one release of the site, whole.

import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Copies of the site in other folders of one host share its caches, and must leave ours alone. */
const PREFIX = `${self.registration.scope} `;
const RELEASE = PREFIX + version;

export const PATHS = [...build, ...files, ...prerendered, `${base}/licences.txt`];

export function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: RELEASE, ignoreVary: true });
}

let keeping: Promise<void> | undefined;

/** Fetches whatever the cache lacks. It keeps none of that if any fails, so releases do not mix. */
export function keepRelease(): Promise<void> {
  return (keeping ??= addMissing().finally(() => (keeping = undefined)));
}

async function addMissing(): Promise<void> {
  const cache = await caches.open(RELEASE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = PATHS.filter((path) => !held.has(path));
  const responses = await Promise.all(missing.map(fetchCopy));
  await Promise.all(missing.map((path, index) => cache.put(path, responses[index]!)));
}

/** A copy does not show that the host redirected. A browser refuses a page that does. */
async function fetchCopy(path: string): Promise<Response> {
  const response = await fetch(path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Response(await response.blob(), response);
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The release before stays, for pages of it that are still open and have script yet to load. */
export async function dropOldReleases(): Promise<void> {
  const others = (await ourCaches()).filter((name) => name !== RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

export async function dropAllReleases(): Promise<void> {
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
}
