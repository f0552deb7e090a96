import { latestOf, type RecordOf } from './kinds.ts';
import type { Store } from './store.ts';

type Value = NonNullable<RecordOf<'setting'>['value']>;

/** The latest choice, from whichever tab or machine. */
export function settingOf(store: Store, key: string): Value | undefined {
  return latestOf(store.find('setting', key))?.value ?? undefined;
}

export function setSetting(store: Store, key: string, value: Value | undefined): void {
  if (value === settingOf(store, key)) return;
  // Going back to the default is a choice too, which an older backup must not undo.
  const setting = { type: 'setting', key, value: value ?? null, savedAt: store.now() };
  store.change([setting], store.find('setting', key));
  store.flush();
}
