import { sentencesByStem, type Column } from './column';
import { UNLINKED, type Links } from './links';
import { bySide, SIDES, type Pair } from '../../model/pair';
import { joinNeighbours, textOf, type Stretch } from './joining';

export interface Entry {
  readonly words: Pair<string>;
  /** How often the two were linked. */
  readonly count: number;
  /** From 0 to 1: how steadily each is translated by the other, discounted when they are rare. */
  readonly score: number;
  /** Some of the pairs that it was seen in, by their number in the corpus. */
  readonly seen: readonly number[];
}

/** Below this score, most entries are words that merely keep company. */
const LEAST_SCORE = 0.1;
const SEEN = 8;

type Occurrence = Pair<Stretch>;

/** For each stem of side 0 in turn, its links, grouped by the stem at their other end. */
function* linksByStems([source, target]: Pair<Column>, links: Links): Generator<[Pair<number>, Occurrence[]]> {
  const { starts, items } = sentencesByStem(source);
  for (let stem = 0; stem < source.stems.length; stem++) {
    const byPartner = new Map<number, number[]>();
    for (let at = starts[stem]; at < starts[stem + 1]; at++) {
      const sentence = items[at];
      if (at > starts[stem] && sentence === items[at - 1]) continue;
      for (let token = source.starts[sentence]; token < source.starts[sentence + 1]; token++) {
        if (links[token] === UNLINKED || source.stemAt(token) !== stem) continue;
        const partner = target.stemAt(target.starts[sentence] + links[token]);
        if (!byPartner.get(partner)?.push(sentence, token)) byPartner.set(partner, [sentence, token]);
      }
    }
    for (const [partner, found] of byPartner) {
      const occurrences = Array.from({ length: found.length / 2 }, (_, at) => {
        const [sentence, token] = [found[2 * at], found[2 * at + 1]];
        return bySide((side) => {
          const from = side === 0 ? token : target.starts[sentence] + links[token];
          return { sentence, from, to: from + 1 };
        });
      });
      yield [[stem, partner], occurrences];
    }
  }
}

/** Which tokens of each side are linked. */
function linkedTokens([source, target]: Pair<Column>, links: Links): Pair<(token: number) => boolean> {
  const linked = new Uint8Array(target.length);
  for (let sentence = 0; sentence < source.sentences; sentence++) {
    for (let token = source.starts[sentence]; token < source.starts[sentence + 1]; token++) {
      if (links[token] !== UNLINKED) linked[target.starts[sentence] + links[token]] = 1;
    }
  }
  return [(token) => links[token] !== UNLINKED, (token) => linked[token] === 1];
}

const bestFirst = (a: Entry, b: Entry): number => b.score - a.score || b.count - a.count;

/** The translations that were linked at least `leastCount` times, best first. */
export function entriesOf(columns: Pair<Column>, links: Links, leastCount: number): Entry[] {
  const isLinked = linkedTokens(columns, links);
  const entries = new Map<string, { words: Pair<string>; count: number; score: number; seen: number[] }>();
  for (const [stems, occurrences] of linksByStems(columns, links)) {
    // Each form of a word is an entry of its own, but is judged by how all its forms behave.
    const [a, b] = bySide((side) => columns[side].counts[stems[side]]);
    const score = occurrences.length / Math.sqrt((a + 1) * (b + 1));
    if (occurrences.length < leastCount || score < LEAST_SCORE) continue;
    for (const side of SIDES) {
      const stretches = occurrences.map((occurrence) => occurrence[side]);
      joinNeighbours(columns[side], stretches, (token) => !isLinked[side](token));
    }
    const isJoined = bySide((side) => occurrences.some((found) => found[side].to - found[side].from > 1));
    for (const occurrence of occurrences) {
      const words = bySide((side) => textOf(columns[side], occurrence[side]));
      // A lone character that is mostly part of a word is a scrap of it here too.
      if (SIDES.some((side) => isJoined[side] && words[side].length === 1)) continue;
      const key = words.join('\t');
      const entry = entries.get(key) ?? { words, count: 0, score, seen: [] };
      entries.set(key, entry);
      entry.score = Math.max(entry.score, score);
      if (entry.count++ < SEEN) entry.seen.push(occurrence[0].sentence);
    }
  }
  return [...entries.values()].filter(({ count }) => count >= leastCount).sort(bestFirst);
}
