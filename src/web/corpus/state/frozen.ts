import { languagePairOf } from '../../../corpus/batch';
import { SetMembers } from '../../../corpus/sets/members';
import type { Pair } from '../../../model/pair';
import { readFrozenSets } from '../../../services/corpus/settings';
import { useLibrary } from '../../../storage/live';

/** The pairs of these languages' frozen sets, if there are any. */
export function useFrozenMembers(languages: Pair<string>): SetMembers | undefined {
  const pair = languagePairOf(languages);
  return useLibrary(
    async (library) => {
      const sets = await readFrozenSets(library, pair);
      return sets && new SetMembers(sets);
    },
    [pair],
  );
}
