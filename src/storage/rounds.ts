// Review rounds, as parts that merge. A round's head has a table of its own, so that listing rounds reads nothing else.
import * as v from 'valibot';
import { Problem } from '../base/errors';
import type { Message } from '../base/message';
import { HEAD, newerEntries, type RoundPart } from '../review/round/stamped';
import { db } from './database';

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
interface Stored {
  readonly json: string;
}

const partOf = (round: string, key: string, record: object): RoundPart => ({
  round,
  key,
  entries: JSON.parse((record as Stored).json),
});

/** For a part that comes from a file. */
export function checkRoundPart(part: unknown): RoundPart {
  if (!v.is(Part, part)) throw new Problem(BAD_PART);
  return part;
}

export const listRoundIds = (): Promise<string[]> => db.rounds.toCollection().primaryKeys();

export async function readPart(round: string, key: string): Promise<RoundPart | undefined> {
  const record = await (key === HEAD ? db.rounds.get(round) : db.roundParts.get([round, key]));
  return record && partOf(round, key, record);
}

export const readHeads = async (): Promise<RoundPart[]> =>
  (await db.rounds.toArray()).map((record) => partOf(record.id, HEAD, record));

const under = (round: string, prefix: string) =>
  db.roundParts.where('[round+key]').between([round, prefix], [round, `${prefix}\uffff`]);

export const listPartKeys = async (round: string): Promise<string[]> =>
  (await under(round, '').primaryKeys()).map(([, key]) => key);

export const readParts = async (round: string, prefix: string): Promise<RoundPart[]> =>
  (await under(round, prefix).toArray()).map((record) => partOf(round, record.key, record));

/** All of a round, with its head last: a round is listed only once its head is there. */
export async function* roundParts(round: string): AsyncGenerator<RoundPart> {
  for (const key of [...(await listPartKeys(round)), HEAD]) {
    const part = await readPart(round, key);
    if (part) yield part;
  }
}

/** Takes in all of the parts or none, and counts the entries that were new. Order and repetition make no difference. */
export const mergeRoundParts = (parts: Iterable<RoundPart>): Promise<number> =>
  db.transaction('rw', db.rounds, db.roundParts, async () => {
    let count = 0;
    for (const { round, key, entries } of parts) {
      const held = (await readPart(round, key))?.entries;
      const newer = held ? newerEntries(held, entries) : entries;
      const added = Object.keys(newer).length;
      if (!added) continue;
      count += added;
      const stored: Stored = { json: JSON.stringify({ ...held, ...newer }) };
      await (key === HEAD ? db.rounds.put({ id: round, ...stored }) : db.roundParts.put({ round, key, ...stored }));
    }
    return count;
  });

/** Where a round keeps what it can work out again. */
export const roundCacheKey = (round: string): string => `round/${round}`;

export const purgeRound = (round: string): Promise<void> =>
  db.transaction('rw', db.rounds, db.roundParts, db.cache, async () => {
    await Promise.all([db.rounds.delete(round), under(round, '').delete(), db.cache.delete(roundCacheKey(round))]);
  });
