import { useLiveQuery } from 'dexie-react-hooks';
import { headPart, roundOf, type Head } from '../../../review/round/parts';
import type { Round } from '../../../review/round/round';
import { HEAD, laterThan } from '../../../review/round/stamped';
import { findRound } from '../../../services/review/reading';
import { mergeRoundParts, readHeads, readPart } from '../../../storage/rounds';
import { save } from '../../saving/state/queue';
import { useNames } from '../../team/state/annotator';

export { purgeRound } from '../../../storage/rounds';

/** Newest first, the trashed included. Undefined while loading. */
export const useRounds = (): Round[] | undefined =>
  useLiveQuery(async () => (await readHeads()).map(roundOf).sort((a, b) => b.created - a.created));

/** Undefined while loading, and null if there is none. */
export const useRound = (id: string): Round | null | undefined =>
  useLiveQuery(async () => (await findRound(id)) ?? null, [id]);

export function changeRound(id: string, fields: Partial<Head>): void {
  save(async () => {
    const times = Object.values((await readPart(id, HEAD))?.entries ?? {}).map(([at]) => at);
    await mergeRoundParts([headPart(id, laterThan(Math.max(0, ...times)), fields)]);
  });
}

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
