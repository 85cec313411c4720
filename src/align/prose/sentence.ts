// What one sentence shows without looking at the other text.
import { sum } from '../../base/collections';
import { languageOf } from '../../languages';
import { isInterjection } from '../../languages/endings';
import { readLineEnd } from '../../languages/line-end';
import { lengthRatio } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import { bySide, type Pair } from '../../model/pair';
import type { Texts } from '../aligner';

/** How a sentence ends. Each is a bit of `Sentence.ending`. */
export const ENDINGS = [
  'stop',
  'question',
  'exclamation',
  'trailsOff',
  'unfinished',
  'open',
  'linking',
  'final',
  'paragraph',
] as const;

type EndingName = (typeof ENDINGS)[number];

export const bitOf = (ending: EndingName): number => 1 << ENDINGS.indexOf(ending);

export interface ProseSentence {
  /** Index into its track. */
  readonly cue: number;
  readonly text: string;
  /** In letters of its own language, and never below one. */
  readonly length: number;
  /** Its parts between pauses: punctuation, or spaces in a script that has none between words. */
  readonly phrases: number;
  readonly ending: number;
  readonly asks: boolean;
  readonly isInterjection: boolean;
  /** It opens with a quotation mark, or another speaker. */
  readonly opens: boolean;
  /** What its last quotation mark does, if it has any. */
  readonly lastQuote?: 'opens' | 'closes';
}

/** Each side's, in reading order. */
export type ProseSentences = Pair<readonly ProseSentence[]>;

export const sizesOf = (texts: ProseSentences): Pair<number> => bySide((side) => texts[side].length);

const PARAGRAPH = bitOf('paragraph');

/** Whether the sentence at this place, if there is one, and the next stand together in one paragraph. */
export const goesOn = (sentences: readonly ProseSentence[], at: number): boolean =>
  at >= 0 && !(sentences[at].ending & PARAGRAPH) && sentences[at + 1]?.cue === sentences[at].cue + 1;

/** How many lines or paragraphs end inside a pair. */
export const lineEndsIn = (runs: ProseSentences): number =>
  sum(runs.map((run) => run.slice(0, -1).filter(({ ending }) => ending & PARAGRAPH).length));

export const textsOf = (sentences: ProseSentences): Pair<string[]> =>
  bySide((side) => sentences[side].map(({ text }) => text));

const PAUSE = /[,.;:!?，、。；：！？…།]+\s*|(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])\s+/u;
const countOf = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length;

/** A Latin term inside Chinese or Japanese says as much as it does in English, and a kanji more than a kana. */
function lengthOf(text: string, language: string): number {
  const letters = countOf(text, /[\p{L}\p{N}\p{M}]/gu);
  const latin = countOf(text, /\p{sc=Latin}/gu) * Math.min(0, lengthRatio(['en', language]) - 1);
  const { weight } = languageOf(language);
  const han = countOf(text, /\p{sc=Han}/gu);
  return 1 + han * weight.han + (letters - han) * weight.other + latin;
}

/** A straight quote opens before a word, and closes after punctuation. Inside or after a word it may be an apostrophe. */
const QUOTE = /([「“„«]|(?<=^|[\s—(])['"‘](?=\S))|[」”»]|(?<=[\p{P}]\s?)['"’](?![\p{L}\p{N}])/gu;

function lastQuoteIn(text: string): ProseSentence['lastQuote'] {
  const last = [...text.matchAll(QUOTE)].at(-1);
  return last && (last[1] ? 'opens' : 'closes');
}

/** `text` is the cue's, or a part of it. */
export function sentenceOf(track: readonly Cue[], cue: number, text: string, language: string): ProseSentence {
  const { line, continues, newSpeaker } = track[cue];
  const { grammar, wordsEnd, ...marks } = readLineEnd(text, language);
  const endsWith: Partial<Record<EndingName, boolean>> = {
    ...marks,
    unfinished: continues || marks.unfinished,
    paragraph: line === undefined || line !== track[cue + 1]?.line,
  };
  return {
    cue,
    text,
    length: lengthOf(text, language),
    phrases: text.slice(0, wordsEnd).split(PAUSE).length,
    ending: ENDINGS.reduce((bits, name) => (name === grammar || endsWith[name] ? bits | bitOf(name) : bits), 0),
    asks: /[?？؟]|[吗嗎]/.test(text),
    isInterjection: isInterjection(text),
    opens: newSpeaker ?? /^[「『“"„«‘—-]/.test(text),
    lastQuote: lastQuoteIn(text),
  };
}

export const proseSentencesOf = ({ tracks, languages }: Texts): ProseSentences =>
  bySide((side) => tracks[side].map(({ text }, cue) => sentenceOf(tracks[side], cue, text, languages[side])));
