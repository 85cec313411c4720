// Intl.Segmenter cuts Japanese verbs and loanwords to bits (分|か|っ|た, セイ|バー). These rules put them together again.

/** Kana that follow a noun as a particle or copula more often than they follow a verb's kanji. */
const PARTICLES = 'のはがをにでともやへかねよなだ';
const PRONOUNS = '私僕俺君何誰今彼';
const ENDING =
  /^(?:[っいかきくけしたてばうらりるれろせさず]|っ[たて]|[たて][らるき]|たい|ない|なく|なか|しか|ま[すし]?|した|せん|ら?れる|ん[でだ])$/u;
/** What may follow a verb's kanji and is no word by itself: a passive, a causative, a wish, or the last of the stem. */
const AFTER_KANJI =
  /^(?:[かがさたばまらわ][れせ]|わ[っらりる]|[えけげせべめ][たてる]|[きぎいみびちり]た|[こごそとぼろお]う$)/u;

/** Whether the segment `next`, which `after` follows, belongs to the word before it. */
function continues(word: string, next: string, after = ''): boolean {
  if (/^[っーゃゅょぁぃぅぇぉッャュョァィゥェォン]/u.test(next) && !next.startsWith('って')) return true;
  if (/[ァ-ー]$/u.test(word)) return /^[ァ-ー]/u.test(next) && Math.min(word.length, next.length) <= 2;
  if (!/^[ぁ-ゖ]+$/u.test(next)) return false;
  if (word.endsWith('っ')) return /^[たてちとか]/u.test(next);
  if (next === 'ん' && /(?:さ|ちゃ)$/u.test(word)) return true;
  if (next.startsWith('かった') || /\p{sc=Han}[いし]て/u.test(word.slice(-2) + next[0])) return true;
  if (/\p{sc=Han}[ぁ-ゖ]{1,4}$/u.test(word)) return !/[るうただてで]$/u.test(word) && ENDING.test(next);
  if (!/^\p{sc=Han}$/u.test(word) || PRONOUNS.includes(word)) return false;
  if (word === '分' && next.startsWith('か')) return true;
  if (isScrap(next) || AFTER_KANJI.test(next)) return true;
  return ENDING.test(next) && (next !== 'か' || /^[っらりるれん]/u.test(after));
}

export function japaneseWords(segments: readonly string[]): string[] {
  const words: string[] = [];
  segments.forEach((segment, at) => {
    if (at && continues(words[words.length - 1], segment, segments[at + 1])) words[words.length - 1] += segment;
    else words.push(segment);
  });
  return words;
}

/** A word without the kana after its last kanji, which inflect it. */
export const uninflected = (word: string): string => word.replace(/(?<=\p{sc=Han})[ぁ-ゖー]+$/u, '');

/** A word without the kana that inflect or lengthen it. */
export const japaneseStem = (word: string): string => uninflected(word).replace(/(?<=..)[っーぁぃぅぇぉッ]+$/u, '');

/** Whether a verb or adjective looks as a dictionary would list it. */
const isPlainForm = (word: string): boolean =>
  /[うくぐすつぬぶむるい]$/u.test(word) &&
  !/\p{sc=Han}.*(?:[なた][いく]|ます|です|[てでれせ]る|[こそとよろお]う)$/u.test(word);

const CONJUGATED = /(?:[たてだでばらっん]|[なた][いく]|ま[すせし].?|[てでれせ]る|[こそとよろお]う)$/u;
/** A plain form that is rarer than this beside a noun is another word, as 先輩っぽい is beside 先輩. */
const PLAIN_SHARE = 0.15;

/** Of a word's forms with their counts, commonest first, the one to list it under. */
export function japaneseHeadword(forms: readonly (readonly [form: string, count: number])[]): string {
  const [commonest, most] = forms[0];
  const isConjugated = CONJUGATED.test(commonest);
  const plain = forms.find(([form, count]) => isPlainForm(form) && (isConjugated || count >= PLAIN_SHARE * most));
  return plain?.[0] ?? commonest;
}

/** A kana on its own that is no particle: what the segmenter left of a word. */
export const isScrap = (token: string): boolean => /^[ぁ-ゖ]$/u.test(token) && !isParticle(token);

export const isParticle = (token: string): boolean => token.length === 1 && PARTICLES.includes(token);
