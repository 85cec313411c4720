// What the form of a spoken line says about how it joins its neighbours, and whether a translator would skip it.
import { endingOf, isInterjection } from '../../languages/endings';
import { spokenLength } from '../../languages/pairs';
import { asks } from '../../languages/questions';

/** A place inside a line where a cue might as well have ended. */
export interface Break {
  /** The share of the line that comes before it. */
  readonly share: number;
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

const OPENNESS = { open: 1, linking: 0.6, final: -1, none: 0 };
const STOP = /([。！？!?།]|(?<!\.)\.)[」』”"）)]?\s*$/;
/** After punctuation, or after a space where the script has none between words. */
const CLAUSE_END = /(?<=[、，,。.！？!?…།]\s?|[ぁ-鿿～]\s)(?=\p{L})/u;
const MOST_CLAUSES = 12;

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');

const opennessOf = (clause: string, letters: string, language: string): number =>
  OPENNESS[(/[,，、]\s*$/.test(clause.slice(-3)) ? 'linking' : endingOf(letters.slice(-4), language)) ?? 'none'];

export const isFiller = (text: string): boolean => isInterjection(text) && !/\d/.test(text);

export function readSpeech(text: string, language: string): Speech {
  const tail = text.trimEnd().slice(-8);
  const letters = lettersOf(text);
  const length = spokenLength(letters, language);
  const clauses = text.split(CLAUSE_END);
  let spoken = 0;
  const breaks = clauses.slice(0, Math.min(MOST_CLAUSES, clauses.length - 1)).map((clause) => {
    const own = lettersOf(clause);
    spoken += spokenLength(own, language);
    return { share: spoken / length, openness: STOP.test(clause.slice(-4)) ? -1.5 : opennessOf(clause, own, language) };
  });
  const filler = isFiller(text);
  return {
    length,
    filler,
    opensWithFiller: filler || (clauses.length > 1 && isFiller(clauses[0])),
    closesWithFiller: filler || (clauses.length > 1 && isFiller(clauses.at(-1)!)),
    stop: STOP.test(tail),
    openness: opennessOf(tail, letters, language),
    question: /[?？]/.test(text) ? 1 : +asks(letters, language) / 2,
    exclaims: /[!！]/.test(text),
    trailsOff: /(…|\.\.|‥|—)[。?？!！]?$/.test(tail),
    breaks,
  };
}
