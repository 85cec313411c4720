import { Problem } from '../../base/errors';
import { formatCount, type Message } from '../../base/message';
import { partsOf } from '../../importing/tables/parts';
import type { Sheet } from '../../importing/tables/sheets';
import type { Pair } from '../../model/pair';
import { pairsOfPart } from '../corpus/batches';
import type { Library } from '../library';
import { distinctTerms, readGlossary, writeGlossary } from './translations';

const MOST_TERMS = 200_000;
/** Anything longer is a sentence or a definition, and would never be met word for word. */
const LONGEST_TERM = 60;
const ALTERNATIVES = /\s*[;；、|｜]\s*/;

const NO_TERMS: Message = {
  en: 'This file holds no glossary. One is a table (TSV, CSV or Excel) with a column of terms for each language.',
  zh: '此文件中没有术语表。术语表应为表格（TSV、CSV 或 Excel），每种语言各占一列。',
  ja: 'このファイルに用語集はありません。用語集は、言語ごとに用語の列を持つ表（TSV、CSV、Excel）です。',
};

const TOO_MANY: Message = {
  en: `A glossary may hold up to ${formatCount(MOST_TERMS)} terms.`,
  zh: `术语表最多可包含 ${formatCount(MOST_TERMS)} 条术语。`,
  ja: `用語集に登録できるのは ${formatCount(MOST_TERMS)} 語までです。`,
};

const termsIn = (cell: string): string[] =>
  cell.split(ALTERNATIVES, 8).filter((term) => term && term.length <= LONGEST_TERM);

/** A cell may list several, as in `电脑；计算机`. */
export async function termsOfSheets(sheets: readonly Sheet[]): Promise<Pair<string>[]> {
  const terms = new Map<string, Pair<string>>();
  for (const sheet of sheets) {
    for await (const part of partsOf(sheet)) {
      for (const { texts } of pairsOfPart(part).pairs)
        for (const a of termsIn(texts[0])) for (const b of termsIn(texts[1])) terms.set(`${a}\t${b}`, [a, b]);
      if (terms.size > MOST_TERMS) throw new Problem(TOO_MANY);
    }
  }
  if (!terms.size) throw new Problem(NO_TERMS);
  return [...terms.values()];
}

/** Adds the sheets' terms, and says how many were new. */
export async function extendGlossary(
  library: Library,
  sheets: readonly Sheet[],
  languages: Pair<string>,
): Promise<number> {
  const held = await readGlossary(library, languages);
  const glossary = distinctTerms([...held, ...(await termsOfSheets(sheets))]);
  if (glossary.length > MOST_TERMS) throw new Problem(TOO_MANY);
  await writeGlossary(library, languages, glossary);
  return glossary.length - held.length;
}
