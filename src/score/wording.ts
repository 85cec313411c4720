// What the words of a Chinese-Japanese pair say of it with no context: linear models over hashed runs of letters.
import { mix } from './characters';

/** A line that is only a `name`, one whose sentence is still `open`, and one that is the `sequel` of an open one. */
export const QUESTIONS = ['name', 'open', 'sequel'] as const;
export type Question = (typeof QUESTIONS)[number];

/** Each question has so many weights, of one signed byte, to be multiplied by `STEP`. */
export const BUCKETS = 2 ** 17;
export const STEP = 1 / 32;

/** No name is longer, with its title and a cry before it. */
export const LONGEST_NAME = 14;

/** A run of kanji or of katakana as one letter, which leaves the grammar. */
const shapeOf = (letters: string): string => letters.replace(/[\u4e00-\u9fff々]+/g, '漢').replace(/[ァ-ヺー]+/g, 'カ');

/** Adds the hashes of the first letter at one end, the first two, and so on. */
function addAffixes(hashes: number[], seed: number, letters: string, from: 'start' | 'end', size: number): void {
  for (let read = 0, hash = seed; read < size && read <= letters.length; read++)
    hashes.push((hash = mix(hash, letters.charCodeAt(from === 'start' ? read : letters.length - 1 - read) || 1)));
}

function addRuns(hashes: number[], seed: number, letters: string, size: number): void {
  for (let start = 0; start + size <= letters.length; start++) {
    let hash = seed;
    for (let at = start; at < start + size; at++) hash = mix(hash, letters.charCodeAt(at));
    hashes.push(hash);
  }
}

/** The weights that a question reads. Only `name` reads Chinese: Chinese subtitles do not show where sentences end. */
export function bucketsOf(question: Question, ja: string, zh = ''): number[] {
  const hashes = [mix(1, Math.min(ja.length >> 1, 8))];
  const shape = shapeOf(ja.length > 40 ? ja.slice(0, 12) + ja.slice(-28) : ja);
  addAffixes(hashes, 2, ja, 'end', 5);
  addAffixes(hashes, 3, shape, 'end', 6);
  addAffixes(hashes, 4, ja, 'start', 4);
  addAffixes(hashes, 5, shape, 'start', 4);
  addRuns(hashes, 6, shape.slice(-12), 2);
  if (question === 'name') {
    addRuns(hashes, 7, ja, 1);
    addRuns(hashes, 8, zh, 1);
    addRuns(hashes, 9, zh, 2);
    addAffixes(hashes, 10, zh, 'start', 2);
    addAffixes(hashes, 11, zh, 'end', 3);
  }
  return hashes.map((hash) => (mix(hash, 0) >>> 8) % BUCKETS);
}

export class WordingModel {
  private readonly weights: Int8Array;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.weights = new Int8Array(buffer, byteOffset, length);
  }

  /** The log odds. The texts are letters alone. */
  oddsOf(question: Question, ja: string, zh?: string): number {
    const first = QUESTIONS.indexOf(question) * BUCKETS;
    return STEP * bucketsOf(question, ja, zh).reduce((sum, bucket) => sum + this.weights[first + bucket], 0);
  }
}
