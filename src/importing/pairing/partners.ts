// Finds the few files that may hold the same episode as a given one, without looking at the others. Two tracks of one
// episode share rare words, and come to them in the same order; two episodes of one series share only the words.
import { fnv } from '../../base/hash';
import { countBelow, partitionPoint } from '../../base/search';
import { matchKey, unitFolder } from '../../languages/pairs';
import type { Cue } from '../../model/cue';

/** A track's Han characters, pairs of them and alphabetic words, as numbers, in order of first appearance. */
export type Terms = Uint32Array;

const isHan = (code: number): boolean => code >= 0x3400 && code < 0xa000;
const WORD = /[a-z\d\u00e0-\u052f]{3,}/g;
const [FIRST_DIGIT, LAST_LETTER] = [0x30, 0x52f];

export function listTerms(cues: readonly Cue[], language: string): Terms {
  const folded = unitFolder(language);
  const terms = new Set<number>();
  for (const { text, kind } of cues) {
    // Every episode of a series has the same songs.
    if (kind === 'lyric') continue;
    let mayHaveWords = false;
    for (let at = 0, previous = 0; at < text.length; at++) {
      const unit = folded(text.charCodeAt(at));
      const code = isHan(unit) ? unit : 0;
      if (code) terms.add(code);
      else mayHaveWords ||= unit >= FIRST_DIGIT && unit <= LAST_LETTER;
      // Two codes of 15 bits, so that the number stays a small integer.
      if (code && previous) terms.add(((previous - 0x3000) << 15) | (code - 0x3000));
      previous = code;
    }
    if (mayHaveWords) for (const word of matchKey(text, language).match(WORD) ?? []) terms.add(fnv(word) >>> 2);
  }
  return new Uint32Array(terms);
}

const BUCKET_BITS = 20;
const BUCKETS = 2 ** BUCKET_BITS;
const bucketOf = (term: number): number => Math.imul(term, 0x9e3779b1) >>> (32 - BUCKET_BITS);

/**
 * The order scores that make a pair worth judging, and that show one episode in one language. Translations of an
 * episode score over 0.25, and nearly all other pairs under 0.02.
 */
export const LEAST_ORDER = { translation: 0.02, oneLanguage: 0.2 };

/** Of n numbers in random order, about 2√n rise. Common words come early in any episode, which adds a little. */
const RISING_BY_CHANCE = 2.5;
/** Keeps a handful of terms in order from proving anything. */
const UNSEEN_TERMS = 10;

/** For each bucket, the place of its term in the track at hand, from 1. It is all zeros between comparisons. */
let places: Uint32Array | undefined;

/** For each of `others`, from 0 to 1: how far the terms that it shares with `terms` come in the same order, beyond chance. */
export function orderScores(terms: Terms, others: readonly Terms[]): number[] {
  const own = (places ??= new Uint32Array(BUCKETS));
  for (let place = 0; place < terms.length; place++) own[bucketOf(terms[place])] = place + 1;
  const scores = others.map((other) => {
    // The longest rising subsequence, by patience sorting.
    const tops: number[] = [];
    let shared = 0;
    for (let at = 0; at < other.length; at++) {
      const place = own[bucketOf(other[at])];
      if (!place || terms[place - 1] !== other[at]) continue;
      shared++;
      tops[countBelow(tops, place)] = place;
    }
    const chance = RISING_BY_CHANCE * Math.sqrt(shared);
    return Math.max(0, (tops.length - chance) / (shared + UNSEEN_TERMS - chance));
  });
  for (let place = 0; place < terms.length; place++) own[bucketOf(terms[place])] = 0;
  return scores;
}

/** A search follows a track's rarest terms to this many holders, so that it costs the same in a batch of any size. */
const MOST_POSTINGS = 3000;
/** The tracks with most rare terms in common, whose order is then compared. */
export const SHORTLIST = 4;

/** A term's place in its track is kept as one of this many steps. */
const STEPS = 256;
/** A term that comes within this many steps of the same place in both tracks counts this many times. */
const NEARBY = { steps: 18, weight: 10 };
/** Added to a track's count of terms, so that a very short track does not win by one. */
const LEAST_TERMS = 200;

const stepOf = (place: number, terms: Terms): number => Math.floor((STEPS * place) / terms.length);

/** An inverted index from terms to the tracks that hold them. */
export class PartnerIndex {
  /** A bucket's holders are `holders[starts[bucket]]` up to `holders[starts[bucket + 1]]`. */
  private readonly starts = new Uint32Array(BUCKETS + 1);
  private readonly holders: Uint32Array;
  /** Beside each holder, the step at which it has the term. */
  private readonly steps: Uint8Array;
  /** For each track, the weight of the rare terms that it shares with the one sought. Zeros between searches. */
  private readonly weights: Float64Array;

  constructor(private readonly tracks: readonly Terms[]) {
    const { starts } = this;
    this.weights = new Float64Array(tracks.length);
    for (const terms of tracks) for (let place = 0; place < terms.length; place++) starts[bucketOf(terms[place])]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    this.holders = new Uint32Array(starts.at(-1)!);
    this.steps = new Uint8Array(this.holders.length);
    for (const [track, terms] of tracks.entries()) {
      terms.forEach((term, place) => {
        const at = --starts[bucketOf(term)];
        this.holders[at] = track;
        this.steps[at] = stepOf(place, terms);
      });
    }
  }

  /** The places of the likeliest partners, each with its order score, the highest first. */
  search(terms: Terms): { at: number; score: number }[] {
    const shortlist = this.shortlist(terms);
    const scores = orderScores(
      terms,
      shortlist.map((at) => this.tracks[at]),
    );
    return shortlist.map((at, place) => ({ at, score: scores[place] })).sort((a, b) => b.score - a.score);
  }

  private shortlist(terms: Terms): number[] {
    const { starts, holders, steps, tracks, weights } = this;
    const sizeOf = (bucket: number) => starts[bucket + 1] - starts[bucket];
    // With its bucket's size in front of each term's place, a plain sort puts the rarest first.
    const rarestFirst = new Uint32Array(terms.length);
    let held = 0;
    for (let place = 0; place < terms.length; place++) {
      const size = Math.min(sizeOf(bucketOf(terms[place])), MOST_POSTINGS + 1);
      if (size) rarestFirst[held++] = size * terms.length + place;
    }
    const met: number[] = [];
    let postings = 0;
    for (const sized of rarestFirst.subarray(0, held).sort()) {
      const place = sized % terms.length;
      const bucket = bucketOf(terms[place]);
      const step = stepOf(place, terms);
      if ((postings += sizeOf(bucket)) > MOST_POSTINGS) break;
      const weight = Math.log((tracks.length + 1) / sizeOf(bucket)) ** 2;
      for (let at = starts[bucket]; at < starts[bucket + 1]; at++) {
        if (!weights[holders[at]]) met.push(holders[at]);
        weights[holders[at]] += Math.abs(steps[at] - step) < NEARBY.steps ? NEARBY.weight * weight : weight;
      }
    }
    const best: number[] = [];
    for (const track of met) {
      // A long track shares more by chance.
      weights[track] /= tracks[track].length + LEAST_TERMS;
      const place = partitionPoint(best.length, (at) => weights[best[at]] >= weights[track]);
      if (place < SHORTLIST) best.splice(place, 0, track);
      if (best.length > SHORTLIST) best.pop();
    }
    for (const track of met) weights[track] = 0;
    return best;
  }
}
