// How a line ends: the one set of sentence-ending features, for timed cues and for prose.
import { unitTest } from '../base/text';
import { endingOf, type Ending } from './endings';

export interface LineEnd {
  /** A full stop, and not the last dot of an ellipsis. */
  readonly stop: boolean;
  readonly question: boolean;
  readonly exclamation: boolean;
  /** An ellipsis or a dash. */
  readonly trailsOff: boolean;
  /** A comma, a colon or an arrow, or a quotation that is still open. */
  readonly unfinished: boolean;
  /** What the last word says, whatever the punctuation. */
  readonly grammar: Ending | undefined;
  /** The offset after the last letter, where the closing punctuation starts. */
  readonly wordsEnd: number;
}

const isLetter = unitTest(/[\p{L}\p{N}\p{M}]/u);
/** Small kana and bars that only draw a last syllable out. */
const isDrawl = unitTest(/[っッーぁぇぉ]/);
/** No grammatical ending is longer. */
const LAST_LETTERS = 6;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const hasOpenQuote = (text: string): boolean =>
  /[「『“《〈]/.test(text) && count(text, /[「『“《〈]/g) > count(text, /[」』”》〉]/g);

export function readLineEnd(text: string, language: string): LineEnd {
  let wordsEnd = text.length;
  while (wordsEnd > 0 && !isLetter(text.charCodeAt(wordsEnd - 1))) wordsEnd--;
  const first = Math.max(0, wordsEnd - LAST_LETTERS);
  let last = wordsEnd;
  while (last > first && isDrawl(text.charCodeAt(last - 1))) last--;
  const marks = text.slice(wordsEnd);
  const isMarked = marks !== '';
  const trailsOff = isMarked && /…|‥|\.\.|[—―]/.test(marks);
  return {
    stop: isMarked && !trailsOff && /[。.．｡།।]/.test(marks),
    question: isMarked && /[?？؟]/.test(marks),
    exclamation: isMarked && /[!！]/.test(marks),
    trailsOff,
    unfinished: (isMarked && /[,;:，、；：➡→]/.test(marks)) || hasOpenQuote(text),
    grammar: endingOf(text.slice(first, last), language),
    wordsEnd,
  };
}

/** Whether punctuation closes the sentence. */
export const isClosed = ({ stop, question, exclamation }: LineEnd): boolean => stop || question || exclamation;
