import { today } from '@tileturn/shell';
import type { ProgressStore } from '@tileturn/shell/progress';
import { createContext, use, useEffect, useReducer, useState } from 'react';

const DAY_CHECK_MS = 1000;

export const StoreContext = createContext<ProgressStore | undefined>(undefined);

/** The store, for a component that does not follow its changes. */
export function useStore(): ProgressStore {
  return use(StoreContext)!;
}

/**
 * The store, with what other copies have saved. The component is drawn again when it changes, and
 * when the day does.
 */
export function useProgress(): ProgressStore {
  const store = useStore();
  const [, changed] = useReducer((count: number) => count + 1, 0);
  const [, setDay] = useState(today);
  useEffect(() => {
    const stop = store.subscribe(changed);
    store.refresh();
    const timer = setInterval(() => setDay(today()), DAY_CHECK_MS);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [store]);
  return store;
}
