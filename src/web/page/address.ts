// The whole address lives after the `#`, query included, so any static host serves it. wouter's own hash location
// moves the query in front of the `#`, where it would outlast its screen.
import { create } from 'zustand';
import { packBookmark, type Bookmark } from '../../model/bookmark';

const readAddress = (): string => location.hash.slice(1) || '/';

// One store for all readers. With a listener each, the old screen could see the new query before the router had moved.
const useWholeAddress = create(readAddress);
addEventListener('hashchange', () => useWholeAddress.setState(readAddress(), true));

const useAddress = (): string[] => useWholeAddress().split('?');

const navigate = (to: string, { replace = false } = {}): void => location[replace ? 'replace' : 'assign'](`#${to}`);

export const useHashPath = (): [string, typeof navigate] => [useAddress()[0], navigate];

/** Opens the editor at the row that now holds the pair. */
export const pairAddress = (bookmark: Bookmark): string =>
  `#/episode/${bookmark.id}?${new URLSearchParams({ at: packBookmark(bookmark) })}`;

export const useHashQuery = (): string => useAddress()[1] ?? '';
