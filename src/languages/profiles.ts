import { chinese } from './chinese';
import { english } from './english';
import { japanese } from './japanese';
import { korean } from './korean';
import { plain, type Language } from './profile';
import { tibetan } from './tibetan';

/** A new language is one file and one entry here. The first to claim a line has it: Chinese may quote kana. */
export const PROFILES: readonly Language[] = [tibetan, chinese, japanese, english, korean];

const known = new Map(PROFILES.map((profile) => [profile.code, profile]));

/** The profile for a BCP 47 code. A language that has none gets the plain one. */
export function languageOf(code: string): Language {
  let profile = known.get(code);
  if (!profile) known.set(code, (profile = plain(code)));
  return profile;
}

/** The profile of a code's language, whatever its script or region: `zh-TW` has Chinese's. */
export const baseLanguageOf = (code: string): Language => languageOf(code.includes('-') ? code.split('-')[0] : code);

const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The language that a word of a file's name stands for: a profile's tag, or any ISO 639 code. */
export function languageTagged(word: string): string | undefined {
  const profile = PROFILES.find(({ code, tags }) => code === word || tags.includes(word));
  if (profile || !/^[a-z]{2,3}$/.test(word)) return profile?.code;
  // `und` has no language, though its type says that it has.
  const { language = '' } = new Intl.Locale(word);
  return language.length === 2 && names.of(language) ? language : undefined;
}
