import { useCallback } from 'react';
import { languagePairOf } from '../../../corpus/batch';
import { SetMembers } from '../../../corpus/sets/members';
import type { HeldSet } from '../../../formats/training/sets';
import type { Episode } from '../../../model/episode';
import type { Row } from '../../../model/row';
import { readFrozenSets } from '../../../services/corpus/settings';
import { useLibrary } from '../../../storage/live';

/** Tells which frozen set has a row of this episode, if any does. */
export function useFrozenSetOf(episode: Episode): (row: Row, index: number) => HeldSet | undefined {
  const pair = languagePairOf(episode.languages);
  const members = useLibrary(
    async (library) => {
      // Damaged sets are the Corpus screen's to report, and must not close the editor.
      const sets = await readFrozenSets(library, pair).catch(() => undefined);
      return sets && new SetMembers(sets);
    },
    [pair],
  );
  return useCallback((_, index) => members?.setOfRow(episode, index), [members, episode]);
}
