// Intl.Segmenter cuts Japanese verbs and loanwords to bits (分|か|っ|た, セイ|バー). These rules put them together again.

/** Kana that follow a noun as a particle or copula more often than they follow a verb's kanji. */
const PARTICLES = 'のはがをにでともやへかねよなだ';
const PRONOUNS = '私僕俺君何誰今彼';
const ENDING =
  /^(?:[っいかきくけしたてばうらりるれろせさず]|っ[たて]|[たて][らるき]|たい|ない|なく|なか|しか|ま[すし]?|した|せん|ら?れる|ん[でだ])$/u;

/** Whether the segment `next`, which `after` follows, belongs to the word before it. */
export function continuesJapanese(word: string, next: string, after = ''): boolean {
  if (/^[っーゃゅょぁぃぅぇぉッャュョァィゥェォン]/u.test(next) && !next.startsWith('って')) return true;
  if (/[ァ-ー]$/u.test(word)) return /^[ァ-ー]/u.test(next) && Math.min(word.length, next.length) <= 2;
  if (!/^[ぁ-ゖ]+$/u.test(next)) return false;
  if (word.endsWith('っ')) return /^[たてちとか]/u.test(next);
  if (/\p{sc=Han}[ぁ-ゖ]{1,4}$/u.test(word)) return !/[るうただてで]$/u.test(word) && ENDING.test(next);
  if (!/^\p{sc=Han}$/u.test(word) || PRONOUNS.includes(word)) return false;
  if (word === '分' && next.startsWith('か')) return true;
  if (next.length === 1 && !PARTICLES.includes(next)) return true;
  return ENDING.test(next) && (next !== 'か' || /^[っらりるれん]/u.test(after));
}

/** A word without the kana that inflect or lengthen it. */
export const japaneseStem = (word: string): string =>
  word.replace(/(?<=\p{sc=Han})[ぁ-ゖー]+$|(?<=..)[っーぁぃぅぇぉッ]+$/u, '');

export const isParticle = (token: string): boolean => token.length === 1 && PARTICLES.includes(token);
