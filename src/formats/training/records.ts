// Hugging Face's `datasets` takes a field's type from the first records that it reads, and refuses later ones that
// differ. So every record has every field, with a stand-in where it has no value: a null would not do.

export const NO_TIME = -1;
/** Lines count from 1. */
export const NO_LINE = 0;

/** The probability that a pair is good, and its likeliest fault if that is low. */
export interface Scored {
  readonly score: number;
  readonly reason?: string;
}

/** Earlier versions wrote neither. */
export const scoreFields = ({ score, reason = '' }: Partial<Scored>): Partial<Scored> =>
  score === undefined ? {} : { score, reason };

/** A line of JSON whose confidence and score read as fractions even when 0 or 1. In a string, `"` would be escaped. */
export const recordLine = (record: object): string =>
  `${JSON.stringify(record).replace(/[,{]"(?:confidence|score)":[01](?=[,}])/g, '$&.0')}\n`;
