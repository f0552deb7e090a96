import type { RecordType } from '@tileturn/shell/store';
import { browser } from '$app/environment';
import { store } from '$lib/progress.ts';
import { openSiteStore } from '$lib/store/site-store.ts';
import type { LayoutLoad } from './$types';

export const prerender = true;
export const trailingSlash = 'always';

/** The large kinds of records that a page shows, by the first part of its address. */
const SHOWN: Readonly<Record<string, readonly RecordType[]>> = {
  '': ['outline'],
  packs: ['outline', 'plan'],
  progress: ['outline', 'plan', 'draft', 'undo'],
  builder: ['plan', 'draft'],
  edit: ['plan', 'draft', 'undo'],
};

/** No page is drawn before its part of the store has been read. */
export const load: LayoutLoad = async ({ route, url }) => {
  if (!browser) return;
  await openSiteStore();
  const section = route.id?.split('/')[1] ?? '';
  const pack = url.searchParams.get(section === 'builder' ? 'from' : 'id')?.trim();
  await Promise.all([
    ...(SHOWN[section] ?? []).map((type) => store.load(type)),
    pack && store.load('pack', pack),
  ]);
};
