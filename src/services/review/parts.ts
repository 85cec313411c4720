// Review rounds, as parts that merge.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { HEAD, newerEntries, type RoundPart } from '../../review/round/stamped';
import type { Library } from '../library';
import { clearScan } from '../library/scan';

const BAD_PART: Message = {
  en: 'A part of a review round is damaged.',
  zh: '某个评审轮次的部分数据已损坏。',
  ja: 'レビューのデータの一部が破損しています。',
};

const Part = v.object({
  round: v.string(),
  key: v.string(),
  entries: v.record(v.string(), v.strictTuple([v.number(), v.unknown()])),
});

/** Entries are kept as JSON text, which is read several times faster than as many small objects. */
const parsePart = (round: string, key: string, json: string): RoundPart => ({ round, key, entries: JSON.parse(json) });

/** For a part that comes from a file. */
export function checkRoundPart(part: unknown): RoundPart {
  if (!v.is(Part, part)) throw new Problem(BAD_PART);
  return part;
}

export const listRoundIds = (library: Library): Promise<string[]> => library.rounds.keys();

export async function readPart(library: Library, round: string, key: string): Promise<RoundPart | undefined> {
  const record = await (key === HEAD ? library.rounds.get(round) : library.roundParts(round).get(key));
  return record && parsePart(round, key, record.json);
}

export const readHeads = async (library: Library): Promise<RoundPart[]> =>
  (await library.rounds.values()).map(({ id, json }) => parsePart(id, HEAD, json));

export const listPartKeys = (library: Library, round: string): Promise<string[]> => library.roundParts(round).keys();

export const readParts = async (library: Library, round: string, prefix: string): Promise<RoundPart[]> =>
  (await library.roundParts(round).values(prefix)).map(({ key, json }) => parsePart(round, key, json));

/** All of a round, with its head last: a round is listed only once its head is there. */
export async function* readWholeRound(library: Library, round: string): AsyncGenerator<RoundPart> {
  for (const key of [...(await listPartKeys(library, round)), HEAD]) {
    const part = await readPart(library, round, key);
    if (part) yield part;
  }
}

/** Takes in all of the parts or none, and counts the entries that were new. Order and repetition make no difference. */
export const mergeRoundParts = (library: Library, parts: Iterable<RoundPart>): Promise<number> =>
  library.transaction(async () => {
    let count = 0;
    for (const { round, key, entries } of parts) {
      const held = (await readPart(library, round, key))?.entries;
      const newer = held ? newerEntries(held, entries) : entries;
      const added = Object.keys(newer).length;
      if (!added) continue;
      count += added;
      const json = JSON.stringify({ ...held, ...newer });
      if (key === HEAD) await library.rounds.put(round, { id: round, json });
      else await library.roundParts(round).put(key, { round, key, json });
    }
    return count;
  });

export const purgeRound = (library: Library, round: string): Promise<void> =>
  library.transaction(async () => {
    const parts = library.roundParts(round);
    await Promise.all((await parts.keys()).map((key) => parts.delete(key)));
    await Promise.all([library.rounds.delete(round), clearScan(library, `round/${round}`)]);
  });
