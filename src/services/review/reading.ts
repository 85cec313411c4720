import { Problem } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import { messages } from '../../review/messages';
import { chunkOf, partKey, roundOf, type Chunk } from '../../review/round/parts';
import { isLed, VERSION, type LedRound, type Round } from '../../review/round/round';
import { HEAD } from '../../review/round/stamped';
import type { Library } from '../library';
import { readIdentities } from '../library/people';
import { readHeads, readPart, readParts } from './parts';

export async function findRound(library: Library, id: string): Promise<Round | undefined> {
  const head = await readPart(library, id, HEAD);
  return head && roundOf(head);
}

export async function readRound(library: Library, id: string): Promise<Round> {
  const round = await findRound(library, id);
  if (!round) throw new Problem(messages.noSuchRound);
  if (round.version > VERSION) throw new Problem(messages.tooNew);
  return round;
}

export async function readLedRound(library: Library, id: string): Promise<LedRound> {
  const round = await readRound(library, id);
  if (!isLed(round)) throw new Problem(messages.noSuchRound);
  return round;
}

/** The whole chunk, or only the parts of the kinds named. */
export async function readChunk(library: Library, round: string, number: number, kinds = ['']): Promise<Chunk> {
  const reading = Promise.all(kinds.map((kind) => readParts(library, round, partKey(number, kind))));
  const [parts, identify] = await Promise.all([reading, readIdentities(library)]);
  return chunkOf(number, parts.flat(), identify);
}

export async function* chunksOf(
  library: Library,
  { id, chunks }: Round,
  onProgress?: OnProgress,
  kinds?: string[],
): AsyncGenerator<Chunk> {
  let next = readChunk(library, id, 0, kinds);
  for (let number = 0; number < chunks; number++) {
    const chunk = await next;
    // The database fetches one chunk while the caller works on another.
    next = readChunk(library, id, number + 1, kinds);
    yield chunk;
    onProgress?.(number + 1, chunks);
  }
}

/** Newest first, the trashed included. */
export const listRounds = async (library: Library): Promise<Round[]> =>
  (await readHeads(library)).map(roundOf).sort((a, b) => b.created - a.created);
