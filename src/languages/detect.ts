import { franc } from 'franc-min';
import { HAN, KANA } from './han';
import { languageOf, PROFILES } from './profiles';

/** Han characters that Chinese and Japanese both use, with at most a word of kana that Chinese might borrow. */
export const SHARED_HAN = 'und-Hani';
/** Letters of an alphabet, whose language only a longer text can tell. */
export const ALPHABETIC = 'und-Zyyy';
/** Japanese spelled in Latin letters. */
export const ROMAJI = 'ja-Latn';

/** What one line shows of its language: a code, one of the two doubts above, or `und` if it has no letters. */
export function leanOf(line: string): string {
  for (const { claims, code } of PROFILES) if (claims?.(line)) return code;
  if (/[가-힣]/.test(line)) return 'ko';
  return HAN.test(line) ? SHARED_HAN : /\p{L}/u.test(line.replace(/[ーｰ]/g, '')) ? ALPHABETIC : 'und';
}

export const isFirm = (lean: string): boolean => !lean.startsWith('und');

const SYLLABLES = /^(?:(?:[kgsztdnhbpmr]y?|sh|ch|ts|[fjwyv])?[aiueoāīūēō]|n|([kstpc])(?=\1)|t(?=ch))+$/;
const ENGLISH = /\b(?:the|you|and|is|it|that|what|this|of|my|are|have|not|with|we|i'm|don't)\b/g;
/** Under this many letters, a guess from trigrams is little better than chance. */
const ENOUGH = 60;

/** The language of text in an alphabet. A name's `hint` settles it unless the text is plainly English or romaji. */
function alphabeticLanguage(lines: readonly string[], hint?: string): string {
  const text = lines.slice(0, 500).join(' ').slice(0, 4000).toLowerCase();
  const words = text.match(/\p{L}{1,30}/gu) ?? [];
  if (words.length >= 3 && words.filter((word) => SYLLABLES.test(word)).length > words.length * 0.8) return ROMAJI;
  if ((text.match(ENGLISH)?.length ?? 0) > words.length / 9) return 'en';
  if (hint && languageOf(hint).spaced && hint !== 'en') return hint;
  const guess = franc(text, { minLength: /[a-z]/.test(text) ? ENOUGH : 1 });
  return guess === 'und' ? 'en' : new Intl.Locale(guess).language;
}

/** A share of lines below this is quotation and loan words, not a language of its own. */
const MINOR = 0.2;

/** The languages that a good share of the lines are in, the commonest first. Empty if the text cannot tell. */
export function languagesIn(lines: readonly string[], hint?: string): string[] {
  const counts = new Map<string, number>();
  const alphabetic: string[] = [];
  for (const line of lines) {
    const found = leanOf(line);
    const lean = found === SHARED_HAN && KANA.test(line) ? 'ja' : found;
    if (lean === ALPHABETIC) alphabetic.push(line);
    if (lean !== 'und') counts.set(lean, (counts.get(lean) ?? 0) + 1);
  }
  // Japanese seldom goes without kana, so lines of shared characters count for Chinese once they are the most.
  const shared = counts.get(SHARED_HAN) ?? 0;
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  counts.delete(SHARED_HAN);
  if (counts.has('zh') || shared >= Math.max(3, total * 0.7)) {
    const chinese = shared + (counts.get('zh') ?? 0);
    if (chinese > (total - (counts.get(ALPHABETIC) ?? 0)) * 0.4) counts.set('zh', chinese);
  }
  return [...counts]
    .filter(([lean, count]) => count >= total * (lean === ALPHABETIC ? 0.3 : MINOR))
    .sort((a, b) => b[1] - a[1])
    .map(([lean]) => (lean === ALPHABETIC ? alphabeticLanguage(alphabetic, hint) : lean));
}

/** The language that most of the texts are in, or `und`. */
export const detectLanguage = (texts: readonly string[], hint?: string): string =>
  languagesIn(texts, hint)[0] ?? (texts.some((text) => HAN.test(text)) ? (hint === 'ja' ? hint : 'zh') : 'und');
