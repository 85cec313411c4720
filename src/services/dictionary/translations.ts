// A glossary is the user's own, so it is a setting and travels in backups.
import type { Setting } from '../../formats/backup/layout';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readSetting, writeSetting } from '../library/settings';

export type Translations = readonly Pair<string>[];

export const GLOSSARY = 'glossary';

/** Translations are stored with their languages in alphabetical order, so that zh-ja and ja-zh share them. */
const keyOf = (languages: Pair<string>): string => `${GLOSSARY}/${languages.toSorted().join(' ')}`;

const turned = (translations: Translations, [first, second]: Pair<string>): Translations =>
  first > second ? translations.map(([a, b]) => [b, a]) : translations;

export const readGlossary = async (library: Library, languages: Pair<string>): Promise<Translations> =>
  turned((await readSetting<Translations>(library, keyOf(languages))) ?? [], languages);

export const writeGlossary = (library: Library, languages: Pair<string>, glossary: Translations): Promise<void> =>
  writeSetting(library, keyOf(languages), turned(glossary, languages));

export const glossaryAmong = (settings: readonly Setting[], languages: Pair<string>): Translations =>
  turned((settings.find(({ key }) => key === keyOf(languages))?.value as Translations) ?? [], languages);
