// A glossary is the user's own, so it is a setting and travels in backups. A dictionary can be built again, so it is cached.
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';
import { readSetting, writeSetting } from '../library/settings';

type Translations = readonly Pair<string>[];

export const GLOSSARY = 'glossary';

/** Translations are stored with their languages in alphabetical order, so that zh-ja and ja-zh share them. */
const keyOf = (kind: string, languages: Pair<string>): string => `${kind}/${languages.toSorted().join(' ')}`;

const turned = (translations: Translations, [first, second]: Pair<string>): Translations =>
  first > second ? translations.map(([a, b]) => [b, a]) : translations;

export const readGlossary = async (library: Library, languages: Pair<string>): Promise<Translations> =>
  turned((await readSetting<Translations>(library, keyOf(GLOSSARY, languages))) ?? [], languages);

export const writeGlossary = (library: Library, languages: Pair<string>, glossary: Translations): Promise<void> =>
  writeSetting(library, keyOf(GLOSSARY, languages), turned(glossary, languages));

/** What translations are learned from: the dictionary, or the episodes that were last worked on. */
const ORIGINS = ['dictionary', 'recent'] as const;

/** The surest entries, kept apart so that the editor need not load a whole dictionary. */
export const writeLearned = (
  library: Library,
  origin: (typeof ORIGINS)[number],
  languages: Pair<string>,
  learned: Translations,
): Promise<void> => writeCache(library, keyOf(`learned/${origin}`, languages), turned(learned, languages));

/** The glossary and what was learned, each translation once. */
export async function knownTranslations(library: Library, languages: Pair<string>): Promise<Translations> {
  const learned = await Promise.all(
    ORIGINS.map((origin) => readCache<Translations>(library, keyOf(`learned/${origin}`, languages))),
  );
  const all = [
    ...(await readGlossary(library, languages)),
    ...learned.flatMap((list) => turned(list ?? [], languages)),
  ];
  return [...new Map(all.map((words) => [words.join('\t'), words])).values()];
}
