// How a line ends: the one set of sentence-ending features, for timed cues and for prose.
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

const LETTER = /[\p{L}\p{N}\p{M}]/u;
/** Small kana and bars that only draw a last syllable out. */
const DRAWL = /[っッーぁぇぉ]+$/u;
/** No grammatical ending is longer. */
const LAST_LETTERS = 6;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function hasOpenQuote(text: string): boolean {
  const opened = count(text, /[「『“《〈]/g);
  return opened > 0 && opened > count(text, /[」』”》〉]/g);
}

export function readLineEnd(text: string, language: string): LineEnd {
  let wordsEnd = text.length;
  while (wordsEnd > 0 && !LETTER.test(text[wordsEnd - 1])) wordsEnd--;
  const marks = text.slice(wordsEnd);
  const trailsOff = /…|‥|\.\.|[—―]/.test(marks);
  return {
    stop: !trailsOff && /[。.．｡།।]/.test(marks),
    question: /[?？؟]/.test(marks),
    exclamation: /[!！]/.test(marks),
    trailsOff,
    unfinished: /[,;:，、；：➡→]/.test(marks) || hasOpenQuote(text),
    grammar: endingOf(text.slice(Math.max(0, wordsEnd - LAST_LETTERS), wordsEnd).replace(DRAWL, ''), language),
    wordsEnd,
  };
}

/** Whether punctuation closes the sentence. */
export const isClosed = ({ stop, question, exclamation }: LineEnd): boolean => stop || question || exclamation;
