// What the form of a spoken line says about how it joins its neighbours, and whether a translator would skip it.
import { lettersOf } from '../../base/text';
import { isInterjection } from '../../languages/endings';
import { isClosed, readLineEnd, type LineEnd } from '../../languages/line-end';
import { spokenLength } from '../../languages/pairs';
import { asks } from '../../languages/questions';

/** A place inside a line where a cue might as well have ended. */
export interface Break {
  /** The share of the line that comes before it. */
  readonly share: number;
  /** Where in the text the next clause starts. */
  readonly offset: number;
  /** As for a whole line, with a full stop counted as final. */
  readonly openness: number;
}

export interface Speech {
  readonly length: number;
  readonly filler: boolean;
  readonly opensWithFiller: boolean;
  readonly closesWithFiller: boolean;
  /** Ends with a full stop or the like. */
  readonly stop: boolean;
  /** 1 where the ending asks for more, -1 where it is final, and 0 where it does not say. */
  readonly openness: number;
  /** 1 for a question mark, and less for a question's words. */
  readonly question: number;
  readonly exclaims: boolean;
  readonly trailsOff: boolean;
  readonly breaks: readonly Break[];
}

const OPENNESS = { open: 1, linking: 0.6, final: -1, none: 0, closed: -1.5 };
/** After punctuation, or after a space where the script has none between words. */
const CLAUSE_END = /(?<=[、，,。.！？!?…།]\s?|[ぁ-鿿～]\s)(?=\p{L})/u;
const MOST_CLAUSES = 12;

const opennessOf = (end: LineEnd): number => OPENNESS[end.unfinished ? 'linking' : (end.grammar ?? 'none')];

export const isFiller = (text: string): boolean => isInterjection(text) && !/\d/.test(text);

export function readSpeech(text: string, language: string): Speech {
  const end = readLineEnd(text, language);
  const letters = lettersOf(text);
  const length = spokenLength(letters, language);
  const clauses = text.split(CLAUSE_END);
  let spoken = 0;
  let offset = 0;
  const breaks = clauses.slice(0, Math.min(MOST_CLAUSES, clauses.length - 1)).map((clause) => {
    const clauseEnd = readLineEnd(clause, language);
    spoken += spokenLength(lettersOf(clause), language);
    offset += clause.length;
    return { share: spoken / length, offset, openness: isClosed(clauseEnd) ? OPENNESS.closed : opennessOf(clauseEnd) };
  });
  const filler = isFiller(text);
  return {
    length,
    filler,
    opensWithFiller: filler || (clauses.length > 1 && isFiller(clauses[0])),
    closesWithFiller: filler || (clauses.length > 1 && isFiller(clauses.at(-1)!)),
    stop: isClosed(end),
    openness: opennessOf(end),
    question: /[?？]/.test(text) ? 1 : asks(letters, language) ? 0.5 : 0,
    exclaims: /[!！]/.test(text),
    trailsOff: end.trailsOff,
    breaks,
  };
}
