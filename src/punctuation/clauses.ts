// A text as clauses: runs of words, each with the marks or the space that follows it.
import { NOT_LETTERS } from '../base/text';
import { jointLettersOf } from '../sentences/templates';

/** What a gap can get. The first four end a sentence. */
export const SIGNS = ['question', 'stop', 'exclamation', 'ellipsis', 'comma', 'nothing'] as const;
export type Sign = (typeof SIGNS)[number];

export interface Clause {
  readonly letters: string;
  /** The letters of the clauses before it, as far back as a model reads. */
  readonly earlier: string;
  /** What stands between its last letter and the next clause's first, and where in the text that starts. */
  readonly gap: string;
  readonly at: number;
  /** The source's own mark. Without one, the gap is open. */
  readonly given?: Sign;
}

/** A copy, since the search keeps its place in it. */
const GAPS = new RegExp(NOT_LETTERS);
const OPEN_GAP = /^[\p{Pe}\p{Pf}"'%％℃°]*(?:\s+[\p{Ps}\p{Pi}"'-]*)?$/u;
const GIVEN: readonly (readonly [Sign, RegExp])[] = [
  ['question', /[？?⁉⁈⁇]/],
  ['exclamation', /[！!‼]/],
  ['ellipsis', /[…⋯‥～〜~—―─♪]|[.・·･]{2}/],
  ['stop', /[。｡．.]/],
  ['comma', /[，、､,：:；;]/],
];
const LATIN = /[!-~À-ɏ０-９Ａ-Ｚａ-ｚ]/;
const REACH = 16;

export const isLatinAt = (text: string, at: number): boolean => LATIN.test(text.charAt(at));

export function signOf(gap: string): Sign | undefined {
  if (gap !== ' ') for (const [sign, pattern] of GIVEN) if (pattern.test(gap)) return sign;
  return undefined;
}

export const endsSentence = (sign: Sign | undefined): boolean => !!sign && sign !== 'comma' && sign !== 'nothing';

export function readClauses(text: string): Clause[] {
  const clauses: Clause[] = [];
  let [from, earlier] = [0, ''];
  function close(at: number, gap: string, given?: Sign): void {
    const letters = jointLettersOf(text.slice(from, at));
    clauses.push({ letters, earlier, gap, at, given });
    from = at + gap.length;
    if (from < text.length) earlier = (earlier + letters).slice(-REACH);
  }
  for (let match; (match = GAPS.exec(text));) {
    const { 0: gap, index: at } = match;
    const isLast = at + gap.length === text.length;
    // Between Latin letters or digits, a gap belongs to a number, an address or a foreign phrase.
    if (!at || (isLatinAt(text, at - 1) && isLatinAt(text, at + gap.length) && !/[。？！…]/.test(gap))) {
      if (isLast) return clauses;
      continue;
    }
    const given = signOf(gap);
    if (given || gap === ' ' || (OPEN_GAP.test(gap) && (isLast || /\s/.test(gap)))) close(at, gap, given);
    // A symbol that ends the text is as good as a mark.
    else if (isLast) close(at, gap, 'nothing');
  }
  if (from < text.length) close(text.length, '');
  return clauses;
}
