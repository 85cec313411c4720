import { useCallback } from 'react';
import { languagePairOf } from '../../../corpus/batch';
import { SetMembers } from '../../../corpus/sets/members';
import type { HeldSet } from '../../../formats/training/sets';
import type { Episode } from '../../../model/episode';
import { readFrozenSets } from '../../../services/corpus/settings';
import { useLibrary } from '../../../storage/live';

/** Tells which frozen set has a row of this episode, if any does. */
export function useFrozenSetOf(episode: Episode): (index: number) => HeldSet | undefined {
  const pair = languagePairOf(episode.languages);
  const members = useLibrary(
    async (library) => {
      // Damaged sets are the Corpus screen's to report, and must not close the editor.
      const sets = await readFrozenSets(library, pair).catch(() => undefined);
      return sets && new SetMembers(sets);
    },
    [pair],
  );
  return useCallback((index) => members?.setOfRow(episode, index), [members, episode]);
}
