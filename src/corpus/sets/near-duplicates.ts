// Finds the lines that hold one of a few thousand given lines with at most a fifth of it changed.
//
// A line with k changes still has one of any k + 1 separate bigrams whole. So each given line is indexed under its
// k + 1 rarest, and a text is compared only with the lines whose bigrams it has, and most of whose characters.
import { fnv } from '../../base/hash';
import { baseLanguageOf } from '../../languages/profiles';
import { foldLetters } from '../keys';

const UNITS_A_CHANGE = 5;
/** A shorter line is too common a thing to say for its likes to be copies. */
const FEWEST = { characters: 10, words: 5 };
/** These bound the time that any corpus takes: a line's start is all that is compared, and only so often. */
const MOST = { units: 200, visitsToBucket: 50_000, comparisonsOfLine: 1000 };
const BUCKET_BITS = 17;
/** A posting is a line's place, its allowed changes, and the two halves of its signature. */
const POSTING = 4;

const [DIGIT_0, DIGIT_9] = [0x30, 0x39];
const NONE: readonly number[] = [];

const allowedChanges = (length: number): number => Math.floor(length / UNITS_A_CHANGE);

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The fewest changes that make `pattern` a part of `text` (Sellers' algorithm). */
function changesWithin(pattern: Uint16Array, text: Uint16Array): number {
  const column = Array.from({ length: pattern.length + 1 }, (_, at) => at);
  let fewest = pattern.length;
  for (const unit of text) {
    let diagonal = 0;
    for (let at = 1; at <= pattern.length; at++) {
      const substituted = diagonal + (pattern[at - 1] === unit ? 0 : 1);
      diagonal = column[at];
      column[at] = Math.min(substituted, column[at] + 1, column[at - 1] + 1);
    }
    fewest = Math.min(fewest, column[pattern.length]);
  }
  return fewest;
}

/** One line at a time, as characters or words, in a buffer that is used again. */
class LineReader {
  readonly units = new Uint16Array(MOST.units);
  length = 0;
  /** The line's signature: one of 64 bits for each unit that it has. */
  low = 0;
  high = 0;
  private numbers = 0;
  /** For each unit, the last line that had it. */
  private readonly lastSeen = new Uint32Array(2 ** 16);
  private linesRead = 0;

  constructor(private readonly isSpaced: boolean) {}

  read(text: string): void {
    const { units, lastSeen } = this;
    let length = foldLetters(text, units);
    let numbers = 0;
    for (let at = 0; at < length; at++)
      if (units[at] >= DIGIT_0 && units[at] <= DIGIT_9) numbers = (Math.imul(numbers, 31) + units[at]) | 0;
    if (this.isSpaced) {
      const words = (text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).slice(0, MOST.units);
      units.set(words.map(fnv));
      length = words.length;
    }
    this.length = length;
    this.numbers = Math.imul(numbers, 0x85ebca6b);
    this.low = this.high = 0;
    this.linesRead++;
    for (let at = 0; at < length; at++) {
      lastSeen[units[at]] = this.linesRead;
      if (units[at] & 32) this.high |= 1 << (units[at] & 31);
      else this.low |= 1 << (units[at] & 31);
    }
  }

  /** Of the bigram at this place. The line's numbers are mixed in, since a line with others says something else. */
  bucketAt(at: number): number {
    const bigram = (this.units[at] << 16) | this.units[at + 1];
    return Math.imul(bigram ^ this.numbers, 0x9e3779b1) >>> (32 - BUCKET_BITS);
  }

  countLacking(units: Uint16Array): number {
    let lacking = 0;
    for (let at = 0; at < units.length; at++) if (this.lastSeen[units[at]] !== this.linesRead) lacking++;
    return lacking;
  }
}

export class NearDuplicates {
  private readonly reader: LineReader;
  private readonly fewest: number;
  private readonly lines: Uint16Array[] = [];
  private readonly comparisonsLeft: Uint16Array;
  /** In order of bucket, flat so that they stay in the processor's cache. `starts` says where each bucket's begin. */
  private readonly postings: Int32Array;
  private readonly starts = new Int32Array(2 ** BUCKET_BITS + 1);
  private readonly visits = new Uint16Array(2 ** BUCKET_BITS);

  constructor(texts: readonly string[], language: string) {
    const { spaced } = baseLanguageOf(language);
    const reader = (this.reader = new LineReader(spaced));
    this.fewest = spaced ? FEWEST.words : FEWEST.characters;
    this.comparisonsLeft = new Uint16Array(texts.length).fill(MOST.comparisonsOfLine);

    const counts = new Int32Array(2 ** BUCKET_BITS);
    const indexed = texts.flatMap((text, line) => {
      reader.read(text);
      if (reader.length < this.fewest) return [];
      this.lines[line] = reader.units.slice(0, reader.length);
      const buckets = Array.from({ length: reader.length - 1 }, (_, at) => reader.bucketAt(at));
      for (const bucket of buckets) counts[bucket]++;
      const allowed = allowedChanges(reader.length);
      return {
        allowed,
        separate: buckets.filter((_, at) => at % 2 === 0),
        posting: [line, allowed, reader.low, reader.high],
      };
    });
    const filed = indexed.flatMap(({ allowed, separate, posting }) => {
      const rarest = separate.sort((a, b) => counts[a] - counts[b]).slice(0, allowed + 1);
      return rarest.map((bucket) => ({ bucket, posting }));
    });
    this.postings = Int32Array.from(filed.sort((a, b) => a.bucket - b.bucket).flatMap(({ posting }) => posting));
    for (const { bucket } of filed) this.starts[bucket + 1] += POSTING;
    for (let bucket = 1; bucket < this.starts.length; bucket++) this.starts[bucket] += this.starts[bucket - 1];
  }

  /** The places of the given lines that `text` nearly holds. */
  find(text: string): readonly number[] {
    if (text.length < this.fewest - allowedChanges(this.fewest)) return NONE;
    const { reader, postings, starts, visits } = this;
    reader.read(text);
    const { length, low, high } = reader;
    let found = NONE;
    for (let at = 0; at < length - 1; at++) {
      const bucket = reader.bucketAt(at);
      const end = starts[bucket + 1];
      if (starts[bucket] === end || visits[bucket] === MOST.visitsToBucket) continue;
      visits[bucket]++;
      for (let posting = starts[bucket]; posting < end; posting += POSTING) {
        // Each unit that the text lacks altogether is a change, which settles nearly every case.
        const lacking = countBits(postings[posting + 2] & ~low) + countBits(postings[posting + 3] & ~high);
        if (lacking > postings[posting + 1]) continue;
        const line = postings[posting];
        if (!found.includes(line) && this.isNear(line)) found = [...found, line];
      }
    }
    return found;
  }

  forget(line: number): void {
    this.comparisonsLeft[line] = 0;
  }

  private isNear(line: number): boolean {
    const { reader } = this;
    const units = this.lines[line];
    const allowed = allowedChanges(units.length);
    if (!this.comparisonsLeft[line] || reader.countLacking(units) > allowed) return false;
    if (changesWithin(units, reader.units.subarray(0, reader.length)) <= allowed) return true;
    this.comparisonsLeft[line]--;
    return false;
  }
}
