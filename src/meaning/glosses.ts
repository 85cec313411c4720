// Chinese with English has no fitted model. A dictionary's glosses say which words may translate which.
import { gunzipSync } from 'fflate';
import { matchKey } from '../languages/pairs';
import { englishStems } from './english';

export const LONGEST_WORD = 4;

/** A word of a Chinese text, and the stems that its translation may have. */
export interface GlossedWord {
  readonly word: string;
  readonly stems: readonly string[];
}

export class Glosses {
  /** By word, its stems with spaces between. Those of a single character include its syllables, in capitals. */
  private readonly entries = new Map<string, string>();

  /** Gzipped lines of a word, a tab and its stems. */
  constructor(bytes: Uint8Array) {
    for (const line of new TextDecoder().decode(gunzipSync(bytes)).split('\n')) {
      const tab = line.indexOf('\t');
      this.entries.set(line.slice(0, tab), line.slice(tab + 1));
    }
  }

  /** The longest words from left to right, which is how most Chinese is cut. */
  wordsIn(chinese: string): GlossedWord[] {
    const text = matchKey(chinese, 'zh');
    const words: GlossedWord[] = [];
    for (let at = 0, length; at < text.length; at += length) {
      length = Math.min(LONGEST_WORD, text.length - at);
      while (length > 1 && !this.entries.has(text.slice(at, at + length))) length--;
      const word = text.slice(at, at + length);
      const stems = this.stemsOf(word).filter((stem) => !isSyllable(stem));
      if (stems.length) words.push({ word, stems });
    }
    return words;
  }

  /** How a name in the text may be spelt in English: each syllable, and each two in a row. */
  spellingsIn(chinese: string): string[] {
    const syllables = Array.from(matchKey(chinese, 'zh'), (character) => this.stemsOf(character).filter(isSyllable));
    return syllables.flatMap((own, at) =>
      own.flatMap((first) => [first, ...(syllables[at + 1] ?? []).map((second) => first + second)]),
    );
  }

  /** With each capitalised word in capitals too, since it may spell a name. */
  stemsIn(english: string): string[] {
    return [...englishStems(english), ...(english.match(/\b[A-Z][a-z]+/g) ?? []).map((name) => name.toUpperCase())];
  }

  private stemsOf(word: string): string[] {
    return this.entries.get(word)?.split(' ') ?? [];
  }
}

const isSyllable = (stem: string): boolean => stem < 'a';
