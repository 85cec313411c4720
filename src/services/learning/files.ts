// What `--learn-from` gives: tables, glossaries and backups.
import { median } from '../../base/collections';
import { causeOf, Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { batchOf, languagePairOf, oriented, orientedPairs } from '../../corpus/batch';
import { readBackup, startsAsBackup } from '../../formats/backup';
import { bytesOf } from '../../importing/file';
import { partsOf } from '../../importing/tables/parts';
import { sheetsIn, type Sheet } from '../../importing/tables/sheets';
import { languageOf } from '../../languages';
import type { Lessons } from '../../learning';
import type { InputFile } from '../../model/input';
import { SIDES, type Pair } from '../../model/pair';
import { pairsOfPart } from '../corpus/batches';
import { termsOfSheets } from '../dictionary/glossary';
import { glossaryAmong } from '../dictionary/translations';
import { Sample } from './sample';

const nothingIn = (languages: Pair<string>): Message => ({
  en: `It has nothing to learn ${languages.join(' and ')} from. Give a table, a glossary or a backup in these languages.`,
  zh: `其中没有可供学习的 ${languages.join(' 和 ')} 内容。请提供这两种语言的表格、术语表或备份。`,
  ja: `${languages.join(' と ')} を学習できる内容がありません。これらの言語の表、用語集、またはバックアップを指定してください。`,
});

/** Bytes enough to tell a backup. */
const HEAD = 4096;

/** A glossary's usual entry has at most so many words in one language. Without spaces, a word is two characters. */
const TERM_WORDS = 2;

function isGlossary({ sample, layout: { columns, languages, start } }: Sheet): boolean {
  const wordsIn = (text: string, language: string): number =>
    languageOf(language).spaced ? text.trim().split(/\s+/).length : text.length / 2;
  return SIDES.some(
    (side) =>
      median(sample.slice(start).map((row) => wordsIn(row[columns[side]] ?? '', languages[side])))! <= TERM_WORDS,
  );
}

async function readSheet(sheet: Sheet, languages: Pair<string>, sample: Sample): Promise<Lessons> {
  if (languagePairOf(sheet.layout.languages) !== languagePairOf(languages)) return {};
  const isReversed = sheet.layout.languages[0] !== languages[0];
  if (isGlossary(sheet))
    return { glossary: (await termsOfSheets([sheet])).map(([a, b]) => (isReversed ? [b, a] : [a, b])) };
  for await (const part of partsOf(sheet)) {
    sample.add(orientedPairs(pairsOfPart(part).pairs, isReversed));
    if (sample.isFull) break;
  }
  return { pairs: sample.pairs };
}

async function readLibrary({ blob }: InputFile, languages: Pair<string>, sample: Sample): Promise<Lessons> {
  let glossary: Lessons['glossary'];
  if (!(await startsAsBackup(await bytesOf(blob.slice(0, HEAD))))) return {};
  for await (const item of readBackup(blob)) {
    if (item.is === 'settings') glossary = glossaryAmong(item.settings, languages);
    if (item.is === 'episode' && languagePairOf(item.episode.languages) === languagePairOf(languages))
      sample.add(oriented(batchOf(item.episode, {}), languages).pairs);
    if (sample.isFull) break;
  }
  return { pairs: sample.pairs, glossary };
}

/** Each table or backup gives an equal share. One that cannot be read, or has nothing in these languages, is refused. */
export async function lessonsInFiles(
  files: readonly InputFile[],
  languages: Pair<string>,
  refuse: (path: string, cause: Message) => void,
): Promise<Lessons[]> {
  const { sheets, others, refused } = await sheetsIn(files, { languages });
  for (const { path, cause } of refused) refuse(path, cause);
  const sources = [...sheets.filter(({ table }) => !table.hidden), ...others];
  const lessons: Lessons[] = [];
  for (const source of sources) {
    const sample = new Sample(sources.length);
    try {
      const taught = await ('table' in source
        ? readSheet(source, languages, sample)
        : readLibrary(source, languages, sample));
      if (!taught.pairs?.length && !taught.glossary?.length) throw new Problem(nothingIn(languages));
      lessons.push(taught);
    } catch (error) {
      refuse(('table' in source ? source.files[0] : source).path, causeOf(error));
    }
  }
  return lessons;
}
