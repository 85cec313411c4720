// The whole address lives after the `#`, query included, so any static host serves it. wouter's own hash location
// moves the query in front of the `#`, where it would outlast its screen.
import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

const useAddress = (): string[] => useSyncExternalStore(subscribe, () => location.hash.slice(1) || '/').split('?');

const navigate = (to: string, { replace = false } = {}): void => location[replace ? 'replace' : 'assign'](`#${to}`);

export const useHashPath = (): [string, typeof navigate] => [useAddress()[0], navigate];

export const useHashQuery = (): string => useAddress()[1] ?? '';
