// Text to words, for any language: by spaces where a script has them, and by Intl.Segmenter where it has none.
import { matchKey } from '../pairs';
import { japaneseStem, japaneseWords } from './japanese';

/** A run of letters (a Tibetan syllable keeps its dot), or any other mark. The bound keeps the segmenter linear. */
const CHUNK = /(\s*)([\p{L}\p{N}\p{M}]{1,200}(?:་|['’]\p{sc=Latin}{1,3})?|\S)/gu;
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
/** Of an alphabetic word, this many letters stand for all its forms. */
const STEM_LETTERS = 6;

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** Whether the text is in a script that puts no spaces between words. */
export const isUnspaced = (text: string): boolean => UNSPACED.test(text);

export const isWord = (token: string): boolean => /^[\p{L}\p{N}]/u.test(token);

function cut(chunk: string, language: string): string[] {
  if (chunk.length === 1 || chunk.endsWith('་') || !isUnspaced(chunk)) return [chunk];
  const segments: string[] = [];
  // A quarter quicker than iterating, and this is a third of a dictionary's time.
  const found = segmenter.segment(chunk);
  for (let at = 0; at < chunk.length; at += segments[segments.length - 1].length)
    segments.push(found.containing(at)!.segment);
  return language === 'ja' ? japaneseWords(segments) : segments;
}

/** Visits each word and punctuation mark in order, and says whether a space stood before it. */
export function eachToken(text: string, language: string, visit: (token: string, spaced: boolean) => void): void {
  for (const [, space, chunk] of text.trimEnd().matchAll(CHUNK)) {
    cut(chunk, language).forEach((token, at) => visit(token, at === 0 && space !== ''));
  }
}

/** What the forms of a word have in common, folded so that the same word in another language is the same string. */
export function stemOf(word: string, language: string): string {
  const key = matchKey(language === 'ja' ? japaneseStem(word) : word, language);
  if (isUnspaced(key)) return key.replace('་', '');
  return /\d/.test(key) ? key : key.replace(/(?<=...)['’]?s$/, '').slice(0, STEM_LETTERS);
}
