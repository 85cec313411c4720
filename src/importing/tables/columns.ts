// What each of a table's columns holds, judged by its first rows and its heading.
import { MAX_COLUMNS } from '../../formats/tables/table';
import { detectLanguage, leanOf } from '../../languages/detect';
import { HAN } from '../../languages/han';
import { shareHan } from '../../languages/pairs';
import { isAnnotationLabel, languageMentioned } from './labels';

export type TableRows = readonly (readonly (string | undefined)[])[];

export interface Column {
  readonly index: number;
  readonly language: string;
  readonly holds: 'text' | 'annotations' | 'numbers';
  readonly labelled: boolean;
  /** One for each row, and empty where that has no letters. */
  readonly cells: readonly string[];
}

export const hasLetters = (cell = ''): boolean => /\p{L}/u.test(cell);

function detectColumnLanguage(cells: readonly string[], label?: string): string {
  const [detected, named = 'und'] = [detectLanguage(cells), languageMentioned(label)];
  // The text tells Chinese from Japanese. A heading names what the text cannot, and Japanese that is all kanji.
  const isSure =
    detected === 'ja' || (detected === 'zh' && (named !== 'ja' || cells.some((cell) => leanOf(cell) === 'zh')));
  return isSure || named === 'und' || (detected !== 'zh' && shareHan([named, named])) ? detected : named;
}

function describeColumn(rows: TableRows, index: number, label?: string): Column {
  const cells = rows.map((row) => (hasLetters(row[index]) ? row[index]!.trim() : ''));
  const written = cells.filter(Boolean);
  const isText = written.length > rows.filter((row) => row[index]?.trim()).length / 2;
  const holds = !isText ? 'numbers' : isAnnotationLabel(label) ? 'annotations' : 'text';
  return {
    index,
    language: detectColumnLanguage(written, label),
    holds,
    labelled: languageMentioned(label) !== undefined,
    cells,
  };
}

const shareWithHan = ({ cells }: Column): number =>
  cells.filter((cell) => HAN.test(cell)).length / cells.filter(Boolean).length;

const mayBeJapaneseWords = (column: Column): boolean =>
  column.holds === 'text' && shareWithHan(column) > 0.3 && !column.cells.some((cell) => leanOf(cell) === 'zh');

/** The Japanese words that a column of kana reads. They may have too few kana of their own to tell by. */
function findWordsReadBy(kana: Column, columns: readonly Column[]): Column | undefined {
  if (kana.language !== 'ja' || shareWithHan(kana) > 0.05) return undefined;
  // Words mostly stand straight before their readings. Elsewhere they may be Chinese, unless another column is.
  const mayStandApart = (words: Column): boolean =>
    words.language === 'ja' || columns.some((other) => other !== words && other.language === 'zh');
  const before = columns[kana.index - 1];
  if (before && mayBeJapaneseWords(before)) return before;
  return columns.find((words) => mayBeJapaneseWords(words) && mayStandApart(words));
}

/** `rows` are those under the header. */
export function describeColumns(rows: TableRows, labels?: TableRows[number]): Column[] {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  const columns = Array.from({ length: width }, (_, index) => describeColumn(rows, index, labels?.[index]));
  // With only two columns of text, the kana are the translation.
  if (columns.filter(({ holds }) => holds !== 'numbers').length < 3) return columns;
  const read = columns.map((column) => findWordsReadBy(column, columns));
  return columns.map((column, index) => {
    if (read[index]) return { ...column, holds: 'annotations' };
    return read.includes(column) ? { ...column, language: 'ja' } : column;
  });
}
