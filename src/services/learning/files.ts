// What `--learn-from` gives: tables, glossaries and backups.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { batchOf, languagePairOf, oriented, orientedPairs } from '../../corpus/batch';
import { readBackup, startsAsBackup } from '../../formats/backup';
import { bytesOf } from '../../importing/file';
import { languageMentioned } from '../../importing/tables/labels';
import { messages } from '../../importing/tables/messages';
import { partsOf } from '../../importing/tables/parts';
import { sheetsIn, type Sheet } from '../../importing/tables/sheets';
import { languageOf } from '../../languages';
import type { Lessons } from '../../learning';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import { pairsOfPart } from '../corpus/batches';
import { termsOfSheets } from '../dictionary/glossary';
import { givenPairsAmong, glossaryAmong } from '../dictionary/translations';
import { Sample } from './sample';

/** Bytes enough to tell a backup. */
const HEAD = 4096;

/** A glossary's usual entry has at most so many words in one language. Without spaces, a word is two characters. */
const TERM_WORDS = 2;

/** All through, since a table of sentences may be sorted with its shortest first. */
async function isGlossary(sheet: Sheet): Promise<boolean> {
  const isTerm = (text: string, side: number): boolean =>
    (languageOf(sheet.layout.languages[side]).spaced ? text.trim().split(/\s+/).length : text.length / 2) <= TERM_WORDS;
  let lead = 0;
  for await (const part of partsOf(sheet)) {
    for (const { texts } of pairsOfPart(part).pairs) lead += texts.some(isTerm) ? 1 : -1;
    if (lead <= 0) break;
  }
  return lead > 0;
}

/** Columns take the names of the languages that are asked for, but a heading knows better. */
function isIn(languages: Pair<string>, { table, sample, layout }: Sheet): boolean {
  const headings = table.labels ?? sample[layout.start - 1] ?? [];
  const named = layout.columns.flatMap((column) => languageMentioned(headings[column]) ?? []);
  const isAsked = (code: string): boolean => languages.some((asked) => asked.split('-')[0] === code.split('-')[0]);
  return languagePairOf(layout.languages) === languagePairOf(languages) && named.every(isAsked);
}

async function readSheet(sheet: Sheet, languages: Pair<string>, sample: Sample): Promise<Lessons> {
  const isReversed = sheet.layout.languages[0] !== languages[0];
  if (await isGlossary(sheet))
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
    if (item.is === 'settings') {
      glossary = glossaryAmong(item.settings, languages);
      sample.add(givenPairsAmong(item.settings, languages).map((texts) => ({ texts })));
    }
    if (item.is === 'episode' && languagePairOf(item.episode.languages) === languagePairOf(languages))
      sample.add(oriented(batchOf(item.episode, {}), languages).pairs);
    if (sample.isFull) break;
  }
  return { pairs: sample.pairs, glossary };
}

/** Each table or backup gives an equal share. Those in other languages are passed over. */
export async function lessonsInFiles(
  files: readonly InputFile[],
  languages: Pair<string>,
  refuse: (path: string, cause: Message) => void,
): Promise<Lessons[]> {
  const { sheets, others, refused } = await sheetsIn(files, { languages });
  for (const { path, cause } of refused) if (cause.en !== messages.noColumns(languages).en) refuse(path, cause);
  const sources = [...sheets.filter((sheet) => !sheet.table.hidden && isIn(languages, sheet)), ...others];
  const lessons: Lessons[] = [];
  for (const source of sources) {
    const sample = new Sample(sources.length);
    try {
      const taught = await ('table' in source
        ? readSheet(source, languages, sample)
        : readLibrary(source, languages, sample));
      if (taught.pairs?.length || taught.glossary?.length) lessons.push(taught);
    } catch (error) {
      refuse(('table' in source ? source.files[0] : source).path, causeOf(error));
    }
  }
  return lessons;
}
