import { addDays, today } from '@tileturn/shell';
import { loadDay, loadLevel } from '@tileturn/shell/progress';
import type { RecordType } from '@tileturn/shell/store';
import { browser } from '$app/environment';
import { loadPlayed, store } from '$lib/progress.ts';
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

/** Pages that show one level. They wait for its records alone, and the rest follow. */
const LEVEL_PAGE = /^\/(play\/\[pack\]\/\[number\]|pack\/level|play\/\[game\]\/(daily|random))$/;
const FOLLOW_MILLISECONDS = 300;

/** No page is drawn before its part of the store has been read. */
export const load: LayoutLoad = async ({ route, params, url }) => {
  if (!browser) return;
  await openSiteStore();
  const id = route.id ?? '/';
  const section = id.split('/')[1]!;
  const named = (name: string): string | undefined => url.searchParams.get(name)?.trim();
  const [pack, level] = [named(section === 'builder' ? 'from' : 'id'), named('saved')];
  const days = id.endsWith('daily') ? [named('date') ?? addDays(today(), -1), today()] : [];
  const showsLevel = LEVEL_PAGE.test(id) || (section === 'open' && /^#\d/.test(location.hash));
  await Promise.all([
    ...(SHOWN[section] ?? []).map((type) => store.load(type)),
    ...days.map((date) => loadDay(store, params.game!, date)),
    pack && store.load('pack', pack),
    level && loadLevel(store, level),
    showsLevel || loadPlayed(),
  ]);
  if (showsLevel) setTimeout(loadPlayed, FOLLOW_MILLISECONDS);
};
