import { matchKey } from '../languages/pairs';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A character as typed, in either width, and in its simplified form. */
function formsOf(character: string): string {
  const wide = character.replace(/[!-~]/, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));
  return `(?:${[...new Set([character, wide, matchKey(character, 'zh')])].map(escaped).join('|')})`;
}

/** Finds the query's text whatever its case, width and spacing. `split` by it gives hits at the odd places. */
export function patternOf(query: string): RegExp {
  // NFKC would also turn … into three dots.
  const plain = query.replace(/[！-ﾟ]+/g, (wide) => wide.normalize('NFKC'));
  const characters = plain.match(/\S/gu) ?? [];
  return new RegExp(`(${characters.map(formsOf).join('\\s?')})`, 'iu');
}
