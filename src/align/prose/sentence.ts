// What one sentence shows without looking at the other text.
import { languageOf } from '../../languages';
import { endingOf, isInterjection } from '../../languages/endings';
import { lengthRatio } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import { bySide, type Pair } from '../../model/pair';
import type { Texts } from '../aligner';

/** How a sentence ends. Each is a bit of `Sentence.ending`. */
export const ENDINGS = [
  'stop',
  'question',
  'exclamation',
  'pause',
  'unfinished',
  'open',
  'linking',
  'final',
  'paragraph',
] as const;

export const bitOf = (ending: (typeof ENDINGS)[number]): number => 1 << ENDINGS.indexOf(ending);

export interface Sentence {
  /** Index into its track. */
  readonly cue: number;
  readonly text: string;
  /** In letters of its own language, and never below one. */
  readonly length: number;
  /** Its stretches between pauses: punctuation, or spaces in a script that has none between words. */
  readonly phrases: number;
  readonly ending: number;
  readonly asks: boolean;
  readonly cry: boolean;
  /** It opens with a quotation mark, or another speaker. */
  readonly opens: boolean;
}

/** Each side's, in reading order. */
export type Sentences = Pair<readonly Sentence[]>;

export const sizesOf = (texts: Sentences): Pair<number> => bySide((side) => texts[side].length);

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

/** `text` is the cue's, or a part of it. */
export function sentenceOf(track: readonly Cue[], cue: number, text: string, language: string): Sentence {
  const { line, continues, newSpeaker } = track[cue];
  let end = text.length;
  while (end > 0 && !/[\p{L}\p{N}\p{M}]/u.test(text[end - 1])) end--;
  const tail = text.slice(end);
  const pause = /…|‥|\.\.|[—―]/.test(tail);
  const shown = {
    stop: !pause && /[。.．｡།।]/.test(tail),
    question: /[?？؟]/.test(tail),
    exclamation: /[!！]/.test(tail),
    pause,
    unfinished:
      continues || /[,;:，、；：➡→]/.test(tail) || countOf(text, /[「『“《〈]/g) > countOf(text, /[」』”》〉]/g),
    paragraph: line === undefined || line !== track[cue + 1]?.line,
  };
  const grammar = endingOf(text.slice(Math.max(0, end - 6), end).replace(/[っッーぁぇぉ]+$/u, ''), language);
  return {
    cue,
    text,
    length: lengthOf(text, language),
    phrases: text.slice(0, end).split(PAUSE).length,
    ending: ENDINGS.reduce(
      (bits, name) => (name === grammar || shown[name as keyof typeof shown] ? bits | bitOf(name) : bits),
      0,
    ),
    asks: /[?？؟]|[吗嗎]/.test(text),
    cry: isInterjection(text),
    opens: newSpeaker ?? /^[「『“"„«‘—-]/.test(text),
  };
}

export const sentencesOf = ({ tracks, languages }: Texts): Sentences =>
  bySide((side) => tracks[side].map(({ text }, cue) => sentenceOf(tracks[side], cue, text, languages[side])));
