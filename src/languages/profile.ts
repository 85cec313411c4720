import { isMostlyEastAsian } from './strays';

/** `open` needs more words, `linking` may have more, and `final` closes a sentence. */
export type Ending = 'open' | 'linking' | 'final';

/** What the rest of the program needs to know about one language. `plain` gives every field a default. */
export interface Language {
  /** BCP 47. */
  readonly code: string;
  /** Whether words stand between spaces. */
  readonly spaced: boolean;
  /** Whether a line can only be in this language. */
  claims?(line: string): boolean;
  /** Whether a line that is filed under this language is plainly in another. */
  isStray(line: string): boolean;
  /** Whether it is written with Han characters, so that it shares some with its translation into another that is. */
  readonly usesHan: boolean;
  /** How many characters it takes to say what Chinese says in one. */
  readonly wordiness: number;
  /** How long a Han character, a kana and any other letter take to say, against its average letter. */
  readonly pace: { readonly han: number; readonly kana: number; readonly other: number };
  /** How much a Han character and any other letter say, against its average letter. */
  readonly weight: { readonly han: number; readonly other: number };
  /** What people call it at the head of a column, besides its code and its standard names. */
  readonly names: readonly string[];
  /** How the names of styles and files call it, besides by its code. */
  readonly tags: readonly string[];
  /** Matches, without taking any text, where a sentence may end. */
  readonly sentenceEnd: RegExp;
  /** Matches text whose final stop ends no sentence. */
  readonly abbreviation?: RegExp;
  /** What the last words of a line without punctuation say of its sentence. The first pattern that matches counts. */
  readonly endings: readonly (readonly [Ending, RegExp])[];
  /** Matches a question that has no question mark. */
  readonly question?: RegExp;
  /** Puts right what is only a way of typing, such as half-width kana. */
  tidy(text: string): string;
  /** A second script, which is converted to the usual one. */
  readonly otherScript?: {
    /** Above zero if the text is in it, below if in the usual one. */
    evidence(text: string): number;
    convert(text: string): string;
    /** The same with no regard for names. Releases with no text depend on it, so it never changes. */
    convertWords(text: string): string;
  };
  /** A table's column, tidied and in the usual script. Its texts come together because the script is decided for all. */
  standardise(texts: readonly string[], conversion?: Conversion): readonly string[];
  /** A subtitler's credit. */
  readonly credit?: RegExp;
  /** The start of a translator's note. */
  readonly note?: RegExp;
  /** A pronunciation in brackets after its word. */
  readonly reading?: RegExp;
  readonly captions: Captions;
  /** Unset, a corpus has it with Latin punctuation and keeps a space for a line wrap. */
  readonly punctuation?: Punctuation;
}

/** How a language without spaces between its words is punctuated in a corpus. */
export interface Punctuation {
  readonly comma: string;
  readonly dash: string;
  /** Between the parts of a foreign name. */
  readonly nameDot: string;
  /** Opening and closing, outer and then inner. */
  readonly quotes: string;
  /** What 『』 become where they are not inside other quotes. */
  readonly titleQuotes: string;
  /** Other pairs of marks that captions put around thought, narration or a voice on the telephone. */
  readonly captionQuotes: readonly string[];
  /** Matches a line break that is surely inside a sentence. Any other may part two utterances. */
  readonly wrap: RegExp;
}

export type Conversion = 'convert' | 'convertWords';

/** A language's conventions for captions. */
export interface Captions {
  /** A speaker's name and colon at the start of a line, where it can be nothing else. */
  readonly label?: RegExp;
  /** Brackets around narration and thought, which often close many cues later. */
  readonly wrappers?: { readonly open: RegExp; readonly close: RegExp };
  /** Marks at the end of a cue whose sentence goes on, besides an arrow. */
  readonly continuation?: RegExp;
  /** Whether text in brackets describes a sound. */
  readonly sound?: RegExp;
  /** Whether text in brackets, though it has no punctuation, is thought or said. */
  readonly speech?: RegExp;
}

export const plain = (code: string): Language => ({
  code,
  spaced: true,
  isStray: isMostlyEastAsian,
  usesHan: false,
  wordiness: 3.2,
  pace: { han: 1, kana: 1, other: 1 },
  weight: { han: 1, other: 1 },
  names: [],
  tags: [],
  endings: [],
  sentenceEnd: /(?<=[.!?…؟।]['"”’»«“)\]]{0,2})(?= +[^\p{Ll}\s])/gu,
  // An initial, a title such as Dr., or an ordinal as German writes it.
  abbreviation: /(?:^|[\s.(])(?:\p{L}|Dr|Prof|Mme|Sra?|St|Nr|bzw|ca|vgl|\d{1,2})\.$/u,
  tidy: (text) => text,
  standardise(texts, conversion = 'convert') {
    const tidied = texts.map(this.tidy);
    return this.otherScript && this.otherScript.evidence(texts.join('')) > 0
      ? tidied.map(this.otherScript[conversion])
      : tidied;
  },
  captions: {},
});
