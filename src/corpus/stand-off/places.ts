// A text as places in the letters of its source files. The places do not depend on how a file is parsed or cleaned,
// so a release outlives the version of Awase that made it.
import { decodeHTML } from 'entities/decode';
import { baseLanguageOf } from '../../languages/profiles';
import type { Pair } from '../../model/pair';

/** Ranges of the letters, as offset and length, and between them marks, spaces and letters that no file has. */
export type LocatedText = readonly (Pair<number> | string)[];

/** Spelled out, since what `\p{L}` matches changes with the version of Unicode. */
const LETTERS =
  '0-9A-Za-z\\u00c0-\\u1fff\\u3005-\\u3007\\u3041-\\u30fa\\u30fc-\\ufaff\\uff10-\\uff19\\uff21-\\uff3a\\uff41-\\uff5a\\uff66-\\uff9f';
const NOT_LETTERS = new RegExp(`[^${LETTERS}]+`, 'g');
const RUNS = new RegExp(`([${LETTERS}]+)`);
const MARKUP = /\{\\[^{}]*\}|\\[Nnh]|<[^<>]{1,200}>/g;
const JSON_ESCAPE = /\\u([\da-f]{4})/gi;

export const standOffLettersOf = (text: string): string => text.replace(NOT_LETTERS, '');

/** The letters of some texts as they stand, then in their usual width, then in each language's usual script. */
export function referenceOf(texts: readonly string[], languages: Pair<string>): string {
  const unescape = (text: string): string =>
    decodeHTML(text.replace(MARKUP, '')).replace(JSON_ESCAPE, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const letters = standOffLettersOf(texts.map(unescape).join(''));
  const usual = letters.normalize('NFKC');
  const converted = languages
    .toSorted()
    .map((language) => baseLanguageOf(language).otherScript?.convertWords(usual.replace(/[!-~]+/g, '')) ?? '');
  return [letters, usual === letters ? '' : usual, ...converted].join('');
}

/** A match is looked for by its first letters: by many, which few places share, and failing that by fewer. */
const PREFIX_LENGTHS = [6, 3, 1];
/** Of the places that start alike, so that a long document costs no more for each letter than a short one. */
const MOST_TRIED = 16;

/** Hash chains, as in LZ77: the places of a text by the letters that start there. */
class Chains {
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  constructor(
    private readonly reference: string,
    private readonly prefixLength: number,
  ) {
    // A slot for each single letter, so that none that the reference has is missed.
    this.first = new Int32Array(Math.max(2 ** 16, reference.length)).fill(-1);
    this.next = new Int32Array(reference.length);
    for (let at = reference.length - prefixLength; at >= 0; at--) {
      const slot = this.slotOf(reference, at);
      this.next[at] = this.first[slot];
      this.first[slot] = at;
    }
  }

  /** The longest that it finds of the letters from `from` on, as offset and length. */
  match(letters: string, from: number): Pair<number> | undefined {
    if (from + this.prefixLength > letters.length) return undefined;
    let best: Pair<number> | undefined;
    let at = this.first[this.slotOf(letters, from)];
    for (let tried = 0; at >= 0 && tried < MOST_TRIED; tried++, at = this.next[at]) {
      let length = 0;
      while (from + length < letters.length && this.reference[at + length] === letters[from + length]) length++;
      if (length >= this.prefixLength && length > (best?.[1] ?? 0)) best = [at, length];
    }
    return best;
  }

  private slotOf(text: string, at: number): number {
    let hash = 0;
    for (const end = at + this.prefixLength; at < end; at++)
      hash = (Math.imul(hash, 0x9e3779b1) + text.charCodeAt(at)) | 0;
    return (hash >>> 0) % this.first.length;
  }
}

/** Gives a function that finds texts in the reference. */
export function locatorIn(reference: string): (text: string) => LocatedText {
  const chains = PREFIX_LENGTHS.map((length) => new Chains(reference, length));
  return (text) => locateText(text, chains);
}

function locateText(text: string, chains: readonly Chains[]): LocatedText {
  const located: (Pair<number> | string)[] = [];
  function spell(marks: string): void {
    const last = located.at(-1);
    if (typeof last === 'string') located[located.length - 1] = last + marks;
    else if (marks) located.push(marks);
  }
  text.split(RUNS).forEach((run, at) => {
    if (at % 2 === 0) return spell(run);
    for (let from = 0; from < run.length;) {
      let match: Pair<number> | undefined;
      for (const chain of chains) match ??= chain.match(run, from);
      if (match) located.push(match);
      else spell(run[from]);
      from += match?.[1] ?? 1;
    }
  });
  return located;
}

export const restoreText = (located: LocatedText, reference: string): string =>
  located.map((part) => (typeof part === 'string' ? part : reference.slice(part[0], part[0] + part[1]))).join('');
