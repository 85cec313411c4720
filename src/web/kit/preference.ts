import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';

/** A store that this browser remembers and its tabs share. Read it as a hook, and write it with `setState`. */
export function preference<T extends object>(name: string, initial: T): UseBoundStore<StoreApi<T>> {
  const key = `awase.${name}`;
  const store = create<T>()(persist(() => initial, { name: key }));
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === key) void store.persist.rehydrate();
  });
  return store;
}
