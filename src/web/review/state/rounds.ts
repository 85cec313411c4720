import type { Head } from '../../../review/round/parts';
import type { Round } from '../../../review/round/round';
import { changeHead } from '../../../services/review/head';
import { purgeRound } from '../../../services/review/parts';
import { findRound, listRounds } from '../../../services/review/reading';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { save } from '../../kit/saving';
import { useNames } from '../../people/state/annotator';

/** Newest first, the trashed included. Undefined while loading. */
export const useRounds = (): Round[] | undefined => useLibrary(listRounds);

/** Undefined while loading, and null if there is none. */
export const useRound = (id: string): Round | null | undefined =>
  useLibrary(async (library) => (await findRound(library, id)) ?? null, [id]);

export const changeRound = (id: string, fields: Partial<Head>): void => save(() => changeHead(library, id, fields));

export const deleteRound = (id: string): Promise<void> => purgeRound(library, id);

/** A reviewer goes by the name on their answers file. Two who gave the same name are told apart by their ids. */
export function useReviewerNames({ names }: Round): (person: string) => string {
  const nameInLibrary = useNames();
  return (person) => {
    const name = names.get(person);
    if (!name) return nameInLibrary(person);
    const isShared = [...names].some(([other, theirs]) => other !== person && theirs === name);
    return isShared ? `${name} (${person.slice(-4)})` : name;
  };
}
