// What the site does with its store, and an exported game does not.

import { separateClashes, settingOf, type Store } from '@tileturn/shell/store';
import { openStore, store } from '$lib/progress.ts';
import { followEarlierReleases } from './earlier-releases.ts';
import { setLocal } from './web-storage.ts';

let opening: Promise<void> | undefined;

export function openSiteStore(): Promise<void> {
  return (opening ??= openStore('tileturn', { lazily: true }).then(async () => {
    await followEarlierReleases();
    store.subscribe(() => separateClashes(store));
    store.subscribe(mirrorTheme);
    mirrorTheme();
  }));
}

/** Whether the user has made or played anything here. */
export function holdsWork(store: Store): boolean {
  return (['level', 'result', 'check', 'draft', 'plan'] as const).some((type) => store.holds(type));
}

let mirrored: string | undefined;

/** app.html needs the theme before the first paint, and takes its being there for a sign of work. */
function mirrorTheme(): void {
  const theme = settingOf(store, 'theme')?.toString();
  const text = theme ?? (mirrored || holdsWork(store) ? 'system' : undefined);
  if (text && text !== mirrored && setLocal('tileturn-theme', text)) mirrored = text;
}
