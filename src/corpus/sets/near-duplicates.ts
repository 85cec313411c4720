// Finds the lines that hold one of a few thousand given lines with at most a fifth of it changed.
//
// A line with k changes still has one of any k + 1 separate bigrams whole. So each given line is indexed under its
// k + 1 rarest, most lines meet none of those, and only the rest are compared with anything.
import { addTo } from '../../base/collections';
import { fnv } from '../../base/hash';
import { baseLanguageOf } from '../../languages/profiles';
import { foldLetters } from '../keys';

const UNITS_A_CHANGE = 5;
/** A shorter line is too common a thing to say for its likes to be copies. */
const FEWEST = { characters: 10, words: 5 };
/** Only a line's start is compared, which bounds the time that one takes. */
const MOST_UNITS = 200;
/** A bigram that leads to this many comparisons is not rare after all. */
const MOST_COMPARISONS = 10_000;
const FILTER_BITS = 20;

interface Posting {
  readonly line: number;
  comparisons: number;
}

const [DIGIT_0, DIGIT_9] = [0x30, 0x39];

/** The fewest changes that make `pattern` a part of `text` (Sellers' algorithm). */
function changesWithin(pattern: Uint16Array, text: Uint16Array, length: number): number {
  const column = Array.from({ length: pattern.length + 1 }, (_, at) => at);
  let fewest = pattern.length;
  for (let place = 0; place < length; place++) {
    let diagonal = 0;
    for (let at = 1; at <= pattern.length; at++) {
      const substituted = diagonal + (pattern[at - 1] === text[place] ? 0 : 1);
      diagonal = column[at];
      column[at] = Math.min(substituted, column[at] + 1, column[at - 1] + 1);
    }
    fewest = Math.min(fewest, column[pattern.length]);
  }
  return fewest;
}

export class NearDuplicates {
  private readonly lines: (Uint16Array | undefined)[];
  private readonly postings = new Map<number, Posting[]>();
  /** A bit for each bigram in `postings`, small enough to stay in the processor's cache. */
  private readonly filter = new Uint8Array(2 ** FILTER_BITS / 8);
  private readonly isSpaced: boolean;

  /** The line being looked at: its characters or words, and a hash of its digits. */
  private readonly units = new Uint16Array(MOST_UNITS);
  private length = 0;
  private numbers = 0;
  /** For each unit, the last line that had it. */
  private readonly lastSeen = new Uint32Array(2 ** 16);
  private linesRead = 0;

  constructor(texts: readonly string[], language: string) {
    this.isSpaced = baseLanguageOf(language).spaced;
    const fewest = this.isSpaced ? FEWEST.words : FEWEST.characters;
    const counts = new Map<number, number>();
    const indexed = texts.map((text) => {
      this.read(text);
      if (this.length < fewest) return undefined;
      const bigrams = Array.from({ length: this.length - 1 }, (_, at) => this.bigramAt(at));
      for (const bigram of bigrams) counts.set(bigram, (counts.get(bigram) ?? 0) + 1);
      return { units: this.units.slice(0, this.length), separate: bigrams.filter((_, at) => at % 2 === 0) };
    });
    this.lines = indexed.map((one) => one?.units);
    indexed.forEach((one, line) => {
      if (!one) return;
      const rarest = one.separate.sort((a, b) => counts.get(a)! - counts.get(b)!);
      for (const bigram of rarest.slice(0, Math.floor(one.units.length / UNITS_A_CHANGE) + 1)) {
        addTo(this.postings, bigram, { line, comparisons: 0 });
        this.filter[bigram >> 3] |= 1 << (bigram & 7);
      }
    });
  }

  /** The places of the given lines that `text` nearly holds. */
  find(text: string): number[] {
    this.read(text);
    const found: number[] = [];
    for (let at = 0; at < this.length - 1; at++) {
      const bigram = this.bigramAt(at);
      if (!(this.filter[bigram >> 3] & (1 << (bigram & 7)))) continue;
      const postings = this.postings.get(bigram)!;
      for (let index = postings.length - 1; index >= 0; index--) {
        const posting = postings[index];
        const units = this.lines[posting.line];
        if (!units || ++posting.comparisons > MOST_COMPARISONS) postings.splice(index, 1);
        else if (!found.includes(posting.line) && this.nearlyHolds(units)) found.push(posting.line);
      }
    }
    return found;
  }

  forget(line: number): void {
    this.lines[line] = undefined;
  }

  private read(text: string): void {
    const { units } = this;
    this.length = foldLetters(text, units);
    this.numbers = 0;
    for (let at = 0; at < this.length; at++)
      if (units[at] >= DIGIT_0 && units[at] <= DIGIT_9) this.numbers = (Math.imul(this.numbers, 31) + units[at]) | 0;
    if (this.isSpaced) {
      const words =
        text
          .toLowerCase()
          .match(/[\p{L}\p{N}\p{M}]+/gu)
          ?.slice(0, MOST_UNITS) ?? [];
      units.set(words.map(fnv));
      this.length = words.length;
    }
    this.linesRead++;
    for (let at = 0; at < this.length; at++) this.lastSeen[units[at]] = this.linesRead;
  }

  /** The line's numbers are mixed in, since a line with other numbers says something else. */
  private bigramAt(at: number): number {
    const bigram = (this.units[at] << 16) | this.units[at + 1];
    return Math.imul(bigram ^ Math.imul(this.numbers, 0x85ebca6b), 0x9e3779b1) >>> (32 - FILTER_BITS);
  }

  private nearlyHolds(line: Uint16Array): boolean {
    const allowed = Math.floor(line.length / UNITS_A_CHANGE);
    if (this.length < line.length - allowed) return false;
    // Each unit that the text lacks altogether is a change, which settles nearly every case.
    let lacking = 0;
    for (let at = 0; at < line.length; at++)
      if (this.lastSeen[line[at]] !== this.linesRead && ++lacking > allowed) return false;
    return changesWithin(line, this.units, this.length) <= allowed;
  }
}
