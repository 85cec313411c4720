import { count } from './han';
import { plain, type Language } from './profile';

export const tibetan: Language = {
  ...plain('bo'),
  spaced: false,
  claims: (line) => /[\u0f40-\u0fbc]/.test(line),
  isStray: (line) => !/\p{sc=Tibetan}/u.test(line) && count(line, /\p{L}/gu) >= 4,
  wordiness: 4.5,
  names: ['tib', 'bod', '藏文'],
  tags: ['bod', 'tib', 'tibetan', '藏'],
  // After the last of a run of shads. The letters ka and ga stand for their own shad, so a space after them is one.
  sentenceEnd: /(?<=[།༎༏༐༑༔])(?=\s*[^\s།༎༏༐༑༔”」》）)])|(?<=[ཀག][\u0f72\u0f7a\u0f7c]?)(?= +[\u0f40-\u0f6c])/g,
  // A shad that follows the head mark, or a connective, closes only a clause.
  abbreviation: /(?:[༄༅][།\s]*|་(?:དང་|ནས|ཏེ|སྟེ|ཞིང་|ཅིང་|ཤིང་|ནི|ན|ཀྱང་)།)$/,
  tidy: (text) => text.replaceAll('\u0f0c', '\u0f0b'),
};
