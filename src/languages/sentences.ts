import type { Language } from './profile';

/** Text this long with no full stop is cut at a space or comma, so that no cue is too long to align or read. */
const LONGEST = 2000;

function cutLong(sentence: string): string[] {
  if (sentence.length <= LONGEST) return [sentence];
  return sentence.match(new RegExp(`[^]{1,${LONGEST}}(?:[\\s、，་]|$)|[^]{1,${LONGEST}}`, 'gu'))!;
}

/** A paragraph's sentences, trimmed. Together they hold all of its text. */
export function sentencesOf(paragraph: string, { sentenceEnd, abbreviation }: Language): string[] {
  const sentences: string[] = [];
  let from = 0;
  for (const { index } of paragraph.matchAll(sentenceEnd)) {
    if (abbreviation?.test(paragraph.slice(Math.max(from, index - 12), index))) continue;
    sentences.push(paragraph.slice(from, index));
    from = index;
  }
  sentences.push(paragraph.slice(from));
  return sentences
    .flatMap(cutLong)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
