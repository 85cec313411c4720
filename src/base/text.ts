// Text as it is compared: in names, in search boxes, and where only the wording counts.

/** The same for texts that differ only in width or case. */
export const foldText = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Gives a test for folded texts that hold every word of `query`. */
export function searchTest(query: string): (folded: string) => boolean {
  const words = foldText(query).split(/\s+/).filter(Boolean);
  return (folded) => words.every((word) => folded.includes(word));
}

/** The first class passes over kana and common Han characters, which are far quicker to test for than a property. */
export const NOT_LETTERS = /(?=[^\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fa5])[^\p{L}\p{M}\p{N}]+/gu;

/** A text's letters and digits, with their accents and vowel signs. */
export const lettersOf = (text: string): string => text.replace(NOT_LETTERS, '');

/** A function of one UTF-16 unit that is worked out once for each, since a look-up is far quicker than a pattern. */
export function byUnit(work: (character: string) => number): (code: number) => number {
  const table = new Int32Array(0x10000);
  return (code) => (table[code] ||= work(String.fromCharCode(code)) + 1) - 1;
}

/** Gives 1 for the UTF-16 units that the pattern matches, and 0 for the others. */
export const unitTest = (pattern: RegExp): ((code: number) => number) =>
  byUnit((character) => Number(pattern.test(character)));
