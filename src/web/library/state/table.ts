// How the library's table is being looked at. It outlasts a visit to an episode.
import { useMemo } from 'react';
import { create } from 'zustand';
import { VERSION } from '../../../base/version';
import type { Listing } from '../../../services/library';
import { readHandOuts, recallHandOuts, type HandOuts } from '../../../services/team/hand-outs';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { save } from '../../kit/saving';
import { tabulate, type SortColumn, type SeriesLine, type LibraryView } from './overview';
import { usePairCounter } from '../../listings/state/pairs';

export const useLibraryView = create<LibraryView>(() => ({ query: '' }));

/** The series that were opened or closed by hand. */
export const useUnfolded = create<ReadonlyMap<string, boolean>>(() => new Map());

export const useSelected = create<ReadonlySet<string>>(() => new Set());

export const unfold = (series: string, isOpen: boolean): void =>
  useUnfolded.setState((unfolded) => new Map(unfolded).set(series, isOpen), true);

export function selectEpisodes(episodes: readonly Listing[], isOn: boolean): void {
  const selected = new Set(useSelected.getState());
  for (const { id } of episodes) selected[isOn ? 'add' : 'delete'](id);
  useSelected.setState(selected, true);
}

export const clearSelection = (): void => useSelected.setState(new Set(), true);

/** Figures sort with the largest first, and words from A. A second click turns the order round. */
export const sortBy = (by: SortColumn): void =>
  useLibraryView.setState(({ sort }) => ({
    sort: { by, isDescending: sort?.by === by ? !sort.isDescending : ['pairs', 'doubts', 'workedAt'].includes(by) },
  }));

export const useHandOuts = (): HandOuts | undefined => useLibrary(readHandOuts);

export const recall = (ids: readonly string[]): void => save(() => recallHandOuts(library, ids));

export function useTable(listings: readonly Listing[], view: LibraryView, handOuts: HandOuts): readonly SeriesLine[] {
  const countPairs = usePairCounter(listings);
  // An imported table has no stored file, and nothing to bring up to date.
  const files = useLibrary(
    async (stored) => new Set(view.status === 'outdated' ? await stored.files.keys() : []),
    [view.status],
  );
  return useMemo(() => {
    const isOutdated = ({ madeWith, hashes }: Listing): boolean =>
      madeWith !== VERSION && Boolean(files?.has(hashes[0]));
    return tabulate(listings, view, { handOuts, countPairs, isOutdated });
  }, [listings, view, handOuts, countPairs, files]);
}

/** Everyone who has been handed anything. */
export const recipientsOf = (handOuts: HandOuts): string[] =>
  [...new Map([...handOuts.values()].flat().map(({ to }) => [to.toLowerCase(), to])).values()].sort();
