// A pair's lasting name: 64 bits, the sum of a hash for each of its cues. A sum is the same in any order of the languages,
// and however the cues are cut into rows. The episode's id has no part in it, since that depends on the order.
import type { Bookmark } from './bookmark';
import { cueIdsOf, withoutSide } from './cue-ids';
import type { Episode } from './episode';
import { piecesOf } from './row';

/** Gives a table's rows the addresses that they would have in the library, at no cost until one is asked for. */
export interface PartAddress {
  readonly episodeId: string;
  idOf(row: number): string;
  bookmarkOf(row: number): Bookmark;
}

export const isPairId = (value: unknown): value is string => typeof value === 'string' && /^[\da-f]{16}$/.test(value);

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hex = (lane: number): string =>
  BYTES[lane >>> 24] + BYTES[(lane >>> 16) & 255] + BYTES[(lane >>> 8) & 255] + BYTES[lane & 255];

function scramble(lane: number): number {
  lane = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b);
  lane = Math.imul(lane ^ (lane >>> 13), 0xc2b2ae35);
  return lane ^ (lane >>> 16);
}

/** People keep ids in their own files, so these numbers must never change. */
class Sum {
  private high = 0;
  private low = 0;

  add(text: string, sign = 1): void {
    let [high, low] = [0x243f6a88, 0x13198a2e];
    for (let at = 0; at < text.length; at++) {
      high = Math.imul(high ^ text.charCodeAt(at), 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low ^ high, 0x5f356495);
      low ^= low >>> 13;
    }
    this.high = (this.high + sign * scramble(high + scramble(low))) | 0;
    this.low = (this.low + sign * scramble(low)) | 0;
  }

  toString(): string {
    return hex(this.high) + hex(this.low);
  }
}

/** A cue, or where `from` or `to` is given, a part of one. */
export interface NamedCue {
  readonly language: string;
  readonly cue: string;
  readonly from?: number;
  readonly to?: number;
}

export function idOfCues(cues: readonly NamedCue[]): string {
  const names = cues.map(({ cue }) => withoutSide(cue));
  // The two cues of a pair that was read from an export have its id for a name.
  if (cues.length === 2 && names[0] === names[1] && isPairId(names[0]) && cues.every(({ from, to }) => !from && !to))
    return names[0];
  const sum = new Sum();
  cues.forEach(({ language, from, to }, at) => {
    // The end of one part cancels the start of the next.
    sum.add(`${language} ${names[at]} ${to ?? ''}`);
    if (from) sum.add(`${language} ${names[at]} ${from}`, -1);
  });
  return sum.toString();
}

/** A reviewer's rewriting of a pair is another pair. */
export const equivalentId = (id: string): string => idOfCues([{ language: 'equivalent', cue: id }]);

/** The id of the pair that these rows make. Typed text counts only where there is no cue. */
export function pairIdOf(episode: Episode, indexes: readonly number[]): string {
  const ids = cueIdsOf(episode);
  const pieces = indexes.flatMap((index) => piecesOf(episode.rows[index]));
  const cues = pieces
    .filter((piece) => piece.cue !== undefined)
    .map(({ side, cue, from, to }) => ({
      language: episode.languages[side],
      cue: ids[side][cue],
      from,
      to: to < episode.tracks[side][cue].text.length ? to : undefined,
    }));
  if (cues.length) return idOfCues(cues);
  return idOfCues(
    pieces.map(({ correction }) => ({ language: '', cue: `${episode.id} ${correction?.by}@${correction?.at}` })),
  );
}
