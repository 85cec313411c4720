// Hugging Face's `datasets` takes a field's type from the first records that it reads, and refuses later ones that
// differ. So every record has every field, with a stand-in where it has no value: a null would not do.

export const NO_TIME = -1;
/** Lines count from 1. */
export const NO_LINE = 0;

/** A line of JSON whose confidence reads as a fraction even when it is 0 or 1. In a string, `"` would be escaped. */
export const recordLine = (record: object): string =>
  `${JSON.stringify(record).replace(/[,{]"confidence":[01](?=[,}])/, '$&.0')}\n`;
