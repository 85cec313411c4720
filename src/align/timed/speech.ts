// What the form of a spoken line says about how it joins its neighbours, and whether a translator would skip it.
import { endingOf, isCry } from '../../languages/endings';
import { asks } from '../../languages/questions';

export interface Speech {
  readonly letters: number;
  readonly filler: boolean;
  /** Ends with a full stop or the like. */
  readonly stop: boolean;
  /** 1 where the ending asks for more, -1 where it is final, and 0 where it does not say. */
  readonly openness: number;
  /** 1 for a question mark, and less for a question's words. */
  readonly question: number;
  readonly exclaims: boolean;
  readonly trailsOff: boolean;
  readonly clauses: number;
}

const OPENNESS = { open: 1, linking: 0.6, final: -1, none: 0 };

export function speechOf(text: string, language: string): Speech {
  const tail = text.trimEnd().slice(-8);
  const letters = text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
  const ending = /[,，、]$/.test(tail) ? 'linking' : endingOf(letters.slice(-4), language);
  return {
    letters: letters.length,
    filler: !/\d/.test(letters) && isCry(text),
    stop: /([。！？!?།]|(?<!\.)\.)[」』”"）)]?$/.test(tail),
    openness: OPENNESS[ending ?? 'none'],
    question: /[?？]/.test(text) ? 1 : +asks(letters, language) / 2,
    exclaims: /[!！]/.test(text),
    trailsOff: /(…|\.\.|‥|—)[。?？!！]?$/.test(tail),
    clauses: 1 + (text.match(/[、，,。.！？!?…།]\s?\p{L}|[ぁ-鿿]\s\p{L}/gu)?.length ?? 0),
  };
}
