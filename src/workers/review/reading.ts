import { Problem } from '../../model/phrase';
import type { Report } from '../../model/progress';
import { HEAD } from '../../model/roundPart';
import { words } from '../../review/phrases';
import { chunkOf, partKey, roundOf, type Chunk } from '../../review/round/parts';
import { isLed, VERSION, type LedRound, type Round } from '../../review/round/round';
import { readPart, readParts } from '../../storage/rounds';

export async function findRound(id: string): Promise<Round | undefined> {
  const head = await readPart(id, HEAD);
  return head && roundOf(head);
}

export async function readRound(id: string): Promise<Round> {
  const round = await findRound(id);
  if (!round) throw new Problem(words.noSuchRound);
  if (round.version > VERSION) throw new Problem(words.tooNew);
  return round;
}

export async function readLedRound(id: string): Promise<LedRound> {
  const round = await readRound(id);
  if (!isLed(round)) throw new Problem(words.noSuchRound);
  return round;
}

/** The whole chunk, or only the parts of the kinds named. */
export async function readChunk(round: string, number: number, kinds = ['']): Promise<Chunk> {
  const parts = await Promise.all(kinds.map((kind) => readParts(round, partKey(number, kind))));
  return chunkOf(number, parts.flat());
}

export async function* chunksOf({ id, chunks }: Round, report?: Report, kinds?: string[]): AsyncGenerator<Chunk> {
  let next = readChunk(id, 0, kinds);
  for (let number = 0; number < chunks; number++) {
    const chunk = await next;
    // The database fetches one chunk while the caller works on another.
    next = readChunk(id, number + 1, kinds);
    yield chunk;
    report?.(number + 1, chunks);
  }
}
