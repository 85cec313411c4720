import type { StoreApi } from 'zustand';

/** Resolves as soon as a store's state passes the test. */
export const until = <State>(store: StoreApi<State>, holds: (state: State) => boolean): Promise<void> =>
  new Promise((resolve) => {
    if (holds(store.getState())) return resolve();
    const stop = store.subscribe((state) => {
      if (!holds(state)) return;
      stop();
      resolve();
    });
  });
