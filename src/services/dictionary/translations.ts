// A glossary, and pairs that were given to learn from, are the user's own. So they are settings, and travel in backups.
import type { Setting } from '../../formats/backup/layout';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readSetting, writeSetting } from '../library/settings';

export type Translations = readonly Pair<string>[];

export const GLOSSARY = 'glossary';
export const GIVEN_PAIRS = 'lessons';

/** Translations are stored with their languages in alphabetical order, so that zh-ja and ja-zh share them. */
const keyOf = (kind: string, languages: Pair<string>): string => `${kind}/${languages.toSorted().join(' ')}`;

const turned = (translations: Translations, [first, second]: Pair<string>): Translations =>
  first > second ? translations.map(([a, b]) => [b, a]) : translations;

const reader =
  (kind: string) =>
  async (library: Library, languages: Pair<string>): Promise<Translations> =>
    turned((await readSetting<Translations>(library, keyOf(kind, languages))) ?? [], languages);

const writer =
  (kind: string) =>
  (library: Library, languages: Pair<string>, translations: Translations): Promise<void> =>
    writeSetting(library, keyOf(kind, languages), turned(translations, languages));

export const [readGlossary, writeGlossary] = [reader(GLOSSARY), writer(GLOSSARY)];
export const [readGivenPairs, writeGivenPairs] = [reader(GIVEN_PAIRS), writer(GIVEN_PAIRS)];

const among =
  (kind: string) =>
  (settings: readonly Setting[], languages: Pair<string>): Translations =>
    turned((settings.find(({ key }) => key === keyOf(kind, languages))?.value as Translations) ?? [], languages);

export const [glossaryAmong, givenPairsAmong] = [among(GLOSSARY), among(GIVEN_PAIRS)];

/** Each once, where it first stands. */
export const distinctTerms = (terms: Translations): Pair<string>[] => [
  ...new Map(terms.map((term) => [term.join('\t'), term])).values(),
];
