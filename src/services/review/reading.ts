import { Problem } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import { messages } from '../../review/messages';
import { chunkOf, partKey, roundOf, type Chunk } from '../../review/round/parts';
import { isLed, VERSION, type LedRound, type Round } from '../../review/round/round';
import { HEAD } from '../../review/round/stamped';
import { readPart, readParts } from '../../storage/rounds';

export async function findRound(id: string): Promise<Round | undefined> {
  const head = await readPart(id, HEAD);
  return head && roundOf(head);
}

export async function readRound(id: string): Promise<Round> {
  const round = await findRound(id);
  if (!round) throw new Problem(messages.noSuchRound);
  if (round.version > VERSION) throw new Problem(messages.tooNew);
  return round;
}

export async function readLedRound(id: string): Promise<LedRound> {
  const round = await readRound(id);
  if (!isLed(round)) throw new Problem(messages.noSuchRound);
  return round;
}

/** The whole chunk, or only the parts of the kinds named. */
export async function readChunk(round: string, number: number, kinds = ['']): Promise<Chunk> {
  const parts = await Promise.all(kinds.map((kind) => readParts(round, partKey(number, kind))));
  return chunkOf(number, parts.flat());
}

export async function* chunksOf(
  { id, chunks }: Round,
  onProgress?: OnProgress,
  kinds?: string[],
): AsyncGenerator<Chunk> {
  let next = readChunk(id, 0, kinds);
  for (let number = 0; number < chunks; number++) {
    const chunk = await next;
    // The database fetches one chunk while the caller works on another.
    next = readChunk(id, number + 1, kinds);
    yield chunk;
    onProgress?.(number + 1, chunks);
  }
}
