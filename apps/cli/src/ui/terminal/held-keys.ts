// A terminal does not say when a key is released, so a held key is told by its rhythm: a press, a
// delay, and then repeats that come faster than anyone taps.

import type { Key } from './read-keys.ts';

const LONGEST_DELAY_MS = 750;
const LONGEST_REPEAT_MS = 110;

/**
 * Passes keys on, with the repeats marked. The first repeat looks like a second press, so a key
 * for which `mustNotRepeat` holds waits at that point to see whether another follows.
 */
export function markRepeats(
  onKey: (key: Key) => void,
  mustNotRepeat: (key: Key) => boolean,
): (keys: Key[]) => void {
  let last = { name: '', at: 0, streak: 0, repeat: false };
  let waiting: Key | undefined;
  let timer: NodeJS.Timeout | undefined;

  function release(repeat = false): void {
    clearTimeout(timer);
    if (waiting) onKey({ ...waiting, repeat });
    waiting = undefined;
  }

  return (keys) => {
    const [key] = keys;
    if (!key) return;
    const at = performance.now();
    const gap = keys.every(({ name }) => name === last.name) ? at - last.at : Infinity;
    const streak = gap < LONGEST_DELAY_MS ? last.streak + 1 : 0;
    // Keys that arrive together were typed ahead, unless they pile up while one is held.
    const repeat = gap < LONGEST_REPEAT_MS && streak > 1 && (last.repeat || keys.length === 1);
    last = { name: keys.at(-1)!.name, at, streak, repeat };

    release(repeat);
    if (streak > 0 && !repeat && keys.length === 1 && mustNotRepeat(key)) {
      waiting = key;
      timer = setTimeout(release, LONGEST_REPEAT_MS);
    } else for (const each of keys) onKey({ ...each, repeat });
  };
}
