import type { ProgressStore } from '@tileturn/shell';
import { createContext, use, useEffect, useReducer } from 'react';

export const StoreContext = createContext<ProgressStore | undefined>(undefined);

/** The store, for a component that does not follow its changes. */
export function useStore(): ProgressStore {
  return use(StoreContext)!;
}

/** The store, with what other copies have saved. The component is drawn again when it changes. */
export function useProgress(): ProgressStore {
  const store = useStore();
  const [, changed] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const stop = store.subscribe(changed);
    store.refresh();
    return stop;
  }, [store]);
  return store;
}
