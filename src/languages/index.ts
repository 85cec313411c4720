import { chinese } from './chinese';
import { japanese } from './japanese';
import { plain, type Language } from './profile';

export type { Language } from './profile';

const PROFILES = [chinese, japanese];

/** The profile for a BCP 47 code. A language that has none gets the plain one. */
export const languageOf = (code: string): Language => PROFILES.find((profile) => profile.code === code) ?? plain(code);

/** The language that most of the texts are in, or `und`. */
export function detectLanguage(texts: readonly string[]): string {
  const withHan = texts.filter((text) => /[\p{sc=Han}ぁ-ゖァ-ヺ]/u.test(text));
  if (!withHan.length) return 'und';
  return withHan.filter((text) => /[ぁ-ゖァ-ヺ]/.test(text)).length > withHan.length / 2 ? 'ja' : 'zh';
}
