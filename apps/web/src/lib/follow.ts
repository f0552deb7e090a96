import type { Observable } from '@tileturn/shell';
import { createSubscriber } from 'svelte/reactivity';

const trackers = new WeakMap<Observable, () => void>();

/** Gives back a shell object. The markup, `$derived` or effect that asked runs again when it changes. */
export function follow<Source extends Observable>(source: Source): Source {
  if (!trackers.has(source)) trackers.set(source, createSubscriber(source.subscribe));
  trackers.get(source)!();
  return source;
}
