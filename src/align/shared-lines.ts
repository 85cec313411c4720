// How much of one track is in the other, by meaning alone. It needs no clock, and takes a few milliseconds.
import { partitionPoint } from '../base/search';
import { dot, magnitude, meaningFor, WIDTH, type Meaning } from '../meaning';
import type { Cue } from '../model/cue';
import { bySide, otherSide, type Side } from '../model/pair';
import type { Texts } from './aligner';

/** Lines looked for. With fewer to choose from, the share says too little. */
const SAMPLE = { most: 40, least: 12 };
/** Shorter lines, such as "Thank you", are in every episode. */
const LEAST_CHARACTERS = 8;
/** A line's translation is seldom less similar than this, and the best of some hundred other lines seldom more. */
const SIMILAR = 0.55;

/** Embeddings of length 1, one after another. */
function embedAll(meaning: Meaning, cues: readonly Cue[], side: Side): Float32Array {
  const vectors = new Float32Array(cues.length * WIDTH);
  const embedding = new Float32Array(WIDTH);
  for (const [index, { text }] of cues.entries()) {
    const length = magnitude(meaning.embed(text, side, embedding)) || 1;
    for (let at = 0; at < WIDTH; at++) vectors[index * WIDTH + at] = embedding[at] / length;
  }
  return vectors;
}

function longestRisingRun(values: readonly number[]): number {
  const tails: number[] = [];
  for (const value of values) tails[partitionPoint(tails.length, (at) => tails[at] < value)] = value;
  return tails.length;
}

/**
 * The share of a sample of the shorter track's lines that the other track has too, in the same order. Songs are left
 * out, since every episode has them. Nothing where the languages have no model, or the tracks are too short.
 */
export function shareOfLinesInCommon({ tracks, languages }: Texts): number | undefined {
  const meaning = meaningFor(languages);
  if (!meaning) return undefined;
  const spoken = bySide((side) => tracks[side].filter(({ kind }) => kind === 'dialogue'));
  const shorter: Side = spoken[0].length <= spoken[1].length ? 0 : 1;
  const telling = spoken[shorter].filter(({ text }) => text.length >= LEAST_CHARACTERS);
  if (telling.length < SAMPLE.least) return undefined;
  const size = Math.min(SAMPLE.most, telling.length);
  const sample = Array.from({ length: size }, (_, at) => telling[Math.floor(((at + 0.5) * telling.length) / size)]);
  const wanted = embedAll(meaning, sample, shorter);
  const offered = embedAll(meaning, spoken[otherSide(shorter)], otherSide(shorter));
  const places: number[] = [];
  for (let line = 0; line < wanted.length; line += WIDTH) {
    let [place, best] = [-1, SIMILAR];
    for (let other = 0; other < offered.length; other += WIDTH) {
      const similarity = dot(wanted, line, offered, other);
      if (similarity > best) [place, best] = [other, similarity];
    }
    if (place >= 0) places.push(place);
  }
  return longestRisingRun(places) / size;
}
