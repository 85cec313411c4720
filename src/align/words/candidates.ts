// Most words that ever share a sentence pair have nothing to do with each other. Keeping only each word's likeliest
// partners makes the model's size follow the vocabulary, not the corpus.
import { isUnspaced } from '../../languages/words';
import type { Pair } from '../../model/pair';
import { NO_STEM, sentencesByStem, type TokenColumn, type Postings } from './column';

/** Longer sentences say little about any one word, and cost their length squared. They get no links. */
export const MOST_TOKENS = 120;
/** A word gets more partners the more often it occurs. */
const FEWEST_PARTNERS = 8;
const MOST_PARTNERS = 40;
const NEGLIGIBLE = 0.02;

/** For each stem of side 0, the stems of side 1 that may translate it. */
export interface Candidates extends Postings {
  /** How many links each is expected to have. Training refines it. */
  readonly links: Float32Array;
  /** How alike the two are written, from 0 to 1. */
  readonly likeness: Float32Array;
}

export const isTooLong = (columns: Pair<TokenColumn>, sentence: number): boolean =>
  columns.some(({ starts }) => starts[sentence + 1] - starts[sentence] > MOST_TOKENS);

/** From 0 to 1: how alike two stems are written. */
export function likenessOf(a: string, b: string): number {
  if (a === b) return 1;
  if (!isUnspaced(a[0])) return a.length > 3 && b.startsWith(a.slice(0, 4)) ? 0.5 : 0;
  let shared = 0;
  for (const character of a) if (b.includes(character)) shared++;
  return Math.min(1, (2 * shared) / (a.length + b.length));
}

function strongest(stems: number[], strength: Float32Array, count: number): number[] {
  if (stems.length <= count) return stems;
  // A typed array sorts many times faster than a comparison function does.
  const least = new Float32Array(stems.map((stem) => strength[stem])).sort()[stems.length - count];
  const above = stems.filter((stem) => strength[stem] > least);
  return above.concat(stems.filter((stem) => strength[stem] === least).slice(0, count - above.length));
}

/** Takes the links that a round of training expected, and forgets the candidates that got next to none. */
export function refine({ starts, items, links, likeness }: Candidates, expected: Float64Array): void {
  let [kept, slot] = [0, 0];
  for (let stem = 1; stem < starts.length; stem++) {
    for (; slot < starts[stem]; slot++) {
      if (expected[slot] < NEGLIGIBLE && !likeness[slot]) continue;
      items[kept] = items[slot];
      links[kept] = expected[slot];
      likeness[kept++] = likeness[slot];
    }
    starts[stem] = kept;
  }
}

export function candidatesOf(columns: Pair<TokenColumn>): Candidates {
  const [source, target] = columns;
  const sentences = sentencesByStem(source);
  const room = source.counts.map((count) => Math.min(MOST_PARTNERS, FEWEST_PARTNERS + count));
  const capacity = room.reduce((total, size) => total + size, 0);
  const starts = new Int32Array(room.length + 1);
  const items = new Int32Array(capacity);
  const [links, likeness] = [new Float32Array(capacity), new Float32Array(capacity)];
  const together = new Int32Array(target.stems.length);
  const strength = new Float32Array(target.stems.length);

  source.stems.forEach((text, stem) => {
    const met: number[] = [];
    for (let at = sentences.starts[stem]; at < sentences.starts[stem + 1]; at++) {
      const sentence = sentences.items[at];
      if (isTooLong(columns, sentence)) continue;
      for (let token = target.starts[sentence]; token < target.starts[sentence + 1]; token++) {
        const other = target.stemAt(token);
        if (other !== NO_STEM && together[other]++ === 0) met.push(other);
      }
    }
    const dice = (other: number): number =>
      (2 * Math.min(together[other], source.counts[stem], target.counts[other])) /
      (source.counts[stem] + target.counts[other]);
    for (const other of met) strength[other] = dice(other) * (1 + 4 * likenessOf(text, target.stems[other]));
    let slot = starts[stem];
    for (const other of strongest(met, strength, room[stem])) {
      items[slot] = other;
      links[slot] = together[other] * dice(other);
      likeness[slot++] = likenessOf(text, target.stems[other]);
    }
    starts[stem + 1] = slot;
    for (const other of met) together[other] = 0;
  });
  return { starts, items, links, likeness };
}
