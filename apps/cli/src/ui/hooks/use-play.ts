import type { Play, PlayView } from '@tileturn/shell/play';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useStore } from './use-progress.ts';

/** A game that lasts as long as the component. */
export function usePlay(begin: () => Play): Play {
  const store = useStore();
  const [play] = useState(begin);
  useEffect(
    () => () => {
      play.close();
      store.flush();
    },
    [play, store],
  );
  return play;
}

export function usePlayView(play: Play): PlayView {
  return useSyncExternalStore(play.subscribe, () => play.view);
}
