// A text as places in the letters of its source files. The places do not depend on how a file is parsed or cleaned,
// so a release outlives the version of Awase that made it.
import { decodeHTML } from 'entities/decode';
import { baseLanguageOf } from '../../languages/profiles';
import type { Pair } from '../../model/pair';

/** Ranges of the letters, as offset and length, and between them marks, spaces and letters that no file has. */
export type LocatedText = readonly (Pair<number> | string)[];

/** Spelled out, since what `\p{L}` matches changes with the version of Unicode. */
const LETTERS =
  '0-9A-Za-z\\u00c0-\\u1fff\\u3005-\\u3007\\u3041-\\u30fa\\u30fc-\\ufaff\\uff10-\\uff19\\uff21-\\uff3a\\uff41-\\uff5a\\uff66-\\uff9f';
const NOT_LETTERS = new RegExp(`[^${LETTERS}]+`, 'g');
const RUNS = new RegExp(`([${LETTERS}]+)`);
const MARKUP = /\{\\[^{}]*\}|\\[Nnh]|<[^<>]{1,200}>/g;
const JSON_ESCAPE = /\\u([\da-f]{4})/gi;

export const standOffLettersOf = (text: string): string => text.replace(NOT_LETTERS, '');

/** The letters of some texts as they stand, then in their usual width, then in each language's usual script. */
export function referenceOf(texts: readonly string[], languages: Pair<string>): string {
  const unescape = (text: string): string =>
    decodeHTML(text.replace(MARKUP, '')).replace(JSON_ESCAPE, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const letters = standOffLettersOf(texts.map(unescape).join(''));
  const usual = letters.normalize('NFKC');
  const converted = languages
    .toSorted()
    .map((language) => baseLanguageOf(language).otherScript?.convertWords(usual.replace(/[!-~]+/g, '')) ?? '');
  return [letters, usual === letters ? '' : usual, ...converted].join('');
}

/** The longest start of `letters` that the reference has, as offset and length. */
function longestMatch(letters: string, reference: string): Pair<number> {
  let best: Pair<number> = [0, 0];
  for (let from = 0; best[1] < letters.length; from = best[0] + 1) {
    const at = reference.indexOf(letters.slice(0, best[1] + 1), best[1] ? from : 0);
    if (at < 0) break;
    let length = best[1] + 1;
    while (length < letters.length && reference[at + length] === letters[length]) length++;
    best = [at, length];
  }
  return best;
}

export function locateText(text: string, reference: string): LocatedText {
  const located: (Pair<number> | string)[] = [];
  function spell(marks: string): void {
    const last = located.at(-1);
    if (typeof last === 'string') located[located.length - 1] = last + marks;
    else if (marks) located.push(marks);
  }
  text.split(RUNS).forEach((run, at) => {
    if (at % 2 === 0) return spell(run);
    for (let from = 0; from < run.length;) {
      const match = longestMatch(run.slice(from), reference);
      if (match[1]) located.push(match);
      else spell(run[from]);
      from += match[1] || 1;
    }
  });
  return located;
}

export const restoreText = (located: LocatedText, reference: string): string =>
  located.map((part) => (typeof part === 'string' ? part : reference.slice(part[0], part[0] + part[1]))).join('');
