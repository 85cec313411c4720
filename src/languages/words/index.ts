// Text to words, for any language: by spaces where a script has them, and by Intl.Segmenter where it has none.
import { matchKey } from '../pairs';
import { japaneseStem, japaneseWords } from './japanese';

/** A run of letters (a Tibetan syllable keeps its dot), or any other mark. The bound keeps the segmenter linear. */
const CHUNK = /(\s*)([\p{L}\p{N}\p{M}]{1,200}(?:་|['’]\p{sc=Latin}{1,3})?|\S)/gu;
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
/** Each call of the segmenter leaves kilobytes of native garbage, which a browser is slow to collect. */
const CHUNKS_A_CALL = 16;
/** Of an alphabetic word, this many letters stand for all its forms. */
const STEM_LETTERS = 6;

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** Whether the text is in a script that puts no spaces between words. */
export const isUnspaced = (text: string): boolean => UNSPACED.test(text);

export const isWord = (token: string): boolean => /^[\p{L}\p{N}]/u.test(token);

/** A word or a punctuation mark. */
export interface Token {
  readonly text: string;
  /** Whether a space stood before it. */
  readonly spaced: boolean;
}

const needsCutting = (chunk: string): boolean => chunk.length > 1 && !chunk.endsWith('་') && isUnspaced(chunk);

/** The segments of each chunk in turn. */
function* segmented(chunks: readonly string[]): Generator<string[], void> {
  for (let first = 0; first < chunks.length; first += CHUNKS_A_CALL) {
    const group = chunks.slice(first, first + CHUNKS_A_CALL);
    const found = segmenter.segment(group.join('\n'));
    let at = 0;
    for (const chunk of group) {
      const segments: string[] = [];
      // A quarter quicker than iterating, and this is a third of a dictionary's time.
      for (const end = at + chunk.length; at < end; at += segments[segments.length - 1].length)
        segments.push(found.containing(at)!.segment);
      yield segments;
      at++;
    }
  }
}

/** Each text's tokens. Many texts at once are quicker than one at a time. */
export function* tokenised(texts: readonly string[], language: string): Generator<Token[], void> {
  const chunked = texts.map((text) => [...text.trimEnd().matchAll(CHUNK)]);
  const cuts = segmented(chunked.flatMap((chunks) => chunks.map(([, , chunk]) => chunk).filter(needsCutting)));
  for (const chunks of chunked) {
    const tokens: Token[] = [];
    for (const [, space, chunk] of chunks) {
      const segments = needsCutting(chunk) && cuts.next().value;
      const words = !segments ? [chunk] : language === 'ja' ? japaneseWords(segments) : segments;
      words.forEach((text, at) => tokens.push({ text, spaced: at === 0 && space !== '' }));
    }
    yield tokens;
  }
}

/** What the forms of a word have in common, folded so that the same word in another language is the same string. */
export function stemOf(word: string, language: string): string {
  const key = matchKey(language === 'ja' ? japaneseStem(word) : word, language);
  if (isUnspaced(key)) return key.replace('་', '');
  return /\d/.test(key) ? key : key.replace(/(?<=...)['’]?s$/, '').slice(0, STEM_LETTERS);
}
