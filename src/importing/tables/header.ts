// Tells a table's header from its pairs. Headings are free text, so their place and form count as much as their words.
import { shareOf } from '../../base/collections';
import { isFirm, leanOf } from '../../languages/detect';
import { shareHan } from '../../languages/pairs';
import type { Pair } from '../../model/pair';
import { hasLetters, type Column, type TableRows } from './columns';
import { isAnnotationLabel, languageMentioned, languageOfLabel } from './labels';

type Row = TableRows[number];

/** A header stands within this many rows that hold something. */
const HEADER_DEPTH = 12;
/** One that only mentions its languages must stand higher, since a pair might do the same. */
const LOOSE_DEPTH = 3;

/** So many rows that all end as sentences do set a row without that apart. */
const ENOUGH_ROWS = 5;

const endsSentence = (cell: string): boolean => /[。！？.!?…」”]$/.test(cell);

const isWide = (row: Row): boolean => row.filter(hasLetters).length > 1;

/** Short, and without the punctuation or grammar of a sentence. */
const looksLikeHeading = (cell = ''): boolean =>
  cell.length <= 30 && !/[。！？!?…，]|\w\.$|[ぁ-ゖ]{2}/u.test(cell.replace(/[(（].*/, ''));

function findLanguages(row: Row, read: (cell?: string) => string | undefined): Set<string> {
  const cells = row.filter((cell) => read(cell));
  // 字幕 beside 字幕 is a pair.
  return new Set(new Set(cells).size > 1 ? cells.map((cell) => read(cell)!) : []);
}

/** Two languages, and not 日语 beside 日本語, which is a pair. */
export const namesLanguages = (row: Row): boolean => findLanguages(row, languageOfLabel).size > 1;

const mentionsLanguages = (row: Row): boolean =>
  findLanguages(row, (cell) => (looksLikeHeading(cell) ? languageMentioned(cell) : undefined)).size > 1;

/** Words like Source and Target, which name no language. */
const namesRoles = (row: Row): boolean =>
  findLanguages(row, (cell) => (isAnnotationLabel(cell) ? 'und' : languageOfLabel(cell))).has('und');

/** The last row of a header that its words give away, or -1. */
export function findLabelledHeader(rows: TableRows): number {
  const filled = [...rows.keys()].filter((at) => rows[at].some(hasLetters)).slice(0, HEADER_DEPTH);
  const wide = filled.filter((at) => isWide(rows[at]));
  const first = wide.find(
    (at, place) =>
      namesLanguages(rows[at]) ||
      (place < LOOSE_DEPTH && mentionsLanguages(rows[at])) ||
      ((place === 0 || (place <= LOOSE_DEPTH && !rows[at - 1].some(hasLetters))) && namesRoles(rows[at])),
  );
  if (first === undefined) return -1;
  // A header may have a second row, as when Source and Target stand under the languages.
  const next = rows[first + 1] ?? [];
  return namesLanguages(next) || namesRoles(next) ? first + 1 : first;
}

/** The first row that fills both columns, if it is unlike the rows below it, or else -1. */
export function findHeaderByForm(rows: TableRows, columns: readonly Column[], pair: Pair<Column>): number {
  const first = rows.findIndex((row) => pair.every(({ index }) => row[index]?.trim()));
  const [a, b] = pair.map(({ cells }) => cells[first]);
  if (first < 0) return -1;
  // Numbers or flags, over two columns of text.
  if (!a && !b) return first;
  if (a === b) return -1;
  const namesOwnLanguage = pair.some(
    ({ cells, language }, side) =>
      languageOfLabel(cells[first].replace(/[(（].*/, '')) === language && languageOfLabel([b, a][side]) !== language,
  );
  if (namesOwnLanguage) return first;
  if (![a, b].every(looksLikeHeading)) return -1;

  const headsNumbers = columns.some(({ index, holds, cells }) => {
    const below = rows.slice(first + 1).filter((row) => row[index]?.trim());
    return holds === 'numbers' && cells[first] && below.length > 1 && cells.filter(Boolean).length === 1;
  });
  const isInOtherLanguage = pair.some(({ cells, language }) => {
    const lean = leanOf(cells[first]);
    return isFirm(lean) && lean !== language && shareHan([lean, lean]);
  });
  const isLatin =
    [a, b].every((cell) => /^[a-z][\w ()]*$/i.test(cell)) && shareHan([pair[0].language, pair[1].language]);
  const hasOneLabel = [a, b].filter((cell) => languageOfLabel(cell) === 'und' && cell.length > 1).length === 1;
  const headsSentences = pair.some(({ cells }) => {
    const below = cells.slice(first + 1).filter(Boolean);
    return below.length >= ENOUGH_ROWS && !/[ぁ-ゖ]$/.test(a + b) && shareOf(below, endsSentence) > 0.95;
  });
  return headsNumbers || headsSentences || isInOtherLanguage || isLatin || hasOneLabel ? first : -1;
}
