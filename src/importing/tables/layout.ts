// Finds a table's two language columns, and its header, from its first rows.
import { MAX_COLUMNS } from '../../formats/tables/table';
import { detectLanguage, leanOf } from '../../languages/detect';
import { shareHan } from '../../languages/pairs';
import { bySide, type Pair } from '../../model/pair';
import { languageOfLabel } from './labels';

export interface Layout {
  readonly columns: Pair<number>;
  readonly languages: Pair<string>;
  /** Rows above this one are the title and the header. */
  readonly start: number;
  readonly header?: Pair<string>;
}

type Rows = readonly (readonly (string | undefined)[])[];

interface Column {
  readonly index: number;
  readonly language: string;
  readonly labelled: boolean;
  readonly cells: readonly string[];
}

/** A header stands within this many rows that hold something. */
const HEADER_DEPTH = 12;

const hasLetters = (cell = ''): boolean => /\p{L}/u.test(cell);

/** A column of numbers is not text, though its heading is. */
const isText = (cells: Rows[number]): boolean =>
  cells.filter(hasLetters).length > cells.filter((cell) => cell?.trim()).length / 2;

/** The row that heads two columns with languages' names, or with words like Source and Target. */
function labelledRow(rows: Rows): number {
  const filled = [...rows.keys()].filter((at) => rows[at].some(hasLetters)).slice(0, HEADER_DEPTH);
  const isHeader = (at: number): boolean => {
    const named = rows[at].flatMap((cell) => languageOfLabel(cell) ?? []);
    // 日语 beside 日本語, or 字幕 beside 字幕, is a pair.
    const distinct = new Set(rows[at].filter((cell) => languageOfLabel(cell))).size > 1;
    return distinct && (new Set(named).size > 1 || (named[0] === 'und' && at === filled.find(isWide)));
  };
  const isWide = (at: number): boolean => rows[at].filter(hasLetters).length > 1;
  return filled.find(isHeader) ?? -1;
}

function columnOf(rows: Rows, index: number, label?: string): Column {
  const cells = rows.map((row) => (hasLetters(row[index]) ? row[index]!.trim() : ''));
  const [detected, named = 'und'] = [detectLanguage(cells.filter(Boolean)), languageOfLabel(label)];
  // The text tells Chinese from Japanese. A heading names what the text cannot, and Japanese that is all kanji.
  const isSure =
    detected === 'ja' || (detected === 'zh' && (named !== 'ja' || cells.some((cell) => leanOf(cell) === 'zh')));
  const language = isSure || named === 'und' || (detected !== 'zh' && shareHan([named, named])) ? detected : named;
  return { index, language, labelled: languageOfLabel(label) !== undefined, cells };
}

/** Translations are long where their originals are, and vary; names, notes and file names do neither. */
function fitOf(a: Column, b: Column): number {
  const both = [...a.cells.keys()].filter((at) => a.cells[at] && b.cells[at]);
  const variety = Math.min(...[a, b].map(({ cells }) => new Set(both.map((at) => cells[at])).size));
  const [x, y] = [a, b].map(({ cells }) => {
    const mean = both.reduce((sum, at) => sum + cells[at].length, 0) / both.length;
    return both.map((at) => cells[at].length - mean);
  });
  const correlation = x.reduce((sum, value, at) => sum + value * y[at], 0) / (Math.hypot(...x) * Math.hypot(...y)) || 0;
  const usual = shareHan([a.language, b.language]) ? 4 : 1;
  return variety * (1.5 + correlation) * usual * (a.labelled ? 3 : 1) * (b.labelled ? 3 : 1);
}

/** A first row such as `col_a, col_b` heads columns whose languages are not written in Latin letters. */
function unlabelledHeader(rows: Rows, columns: Pair<Column>): number {
  const first = rows.findIndex((row) => columns.every(({ index }) => row[index]?.trim()));
  const [a, b] = columns.map(({ cells }) => cells[first].toLowerCase());
  const isLatin = a !== b && [a, b].every((cell) => /^[a-z][\w ]*$/.test(cell));
  return isLatin && shareHan(bySide((side) => columns[side].language)) ? first : -1;
}

/** `wanted` picks among three or more languages, gives the order, and names two that the text cannot tell apart. */
export function layoutOf(sample: Rows, labels?: readonly string[], wanted?: Pair<string>): Layout | undefined {
  let header = labels ? -1 : labelledRow(sample);
  const body = sample.slice(header + 1);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...body.map((row) => row.length)));
  let columns = Array.from({ length: width }, (_, at) => columnOf(body, at, (labels ?? sample[header])?.[at]));
  columns = columns.filter(({ index }) => isText(body.map((row) => row[index])));
  if (wanted && columns.length === 2) columns = named(columns, wanted);

  const [best] = columns
    .flatMap((a, at) => columns.slice(at + 1).map((b): Pair<Column> => [a, b]))
    .filter(([a, b]) => a.language !== b.language)
    .filter((pair) => !wanted || pair.every(({ language }) => wanted.includes(language)))
    .map((pair) => ({ pair, fit: fitOf(...pair) }))
    .sort((a, b) => b.fit - a.fit);
  if (!best?.fit) return undefined;

  const [a, b] = best.pair;
  const pair: Pair<Column> = (wanted ? b.language === wanted[0] : b.language === 'zh' && a.language === 'ja')
    ? [b, a]
    : [a, b];
  if (header < 0 && !labels) header = unlabelledHeader(sample, pair);
  return {
    columns: bySide((side) => pair[side].index),
    languages: bySide((side) => pair[side].language),
    start: header + 1,
    header: header < 0 ? undefined : bySide((side) => sample[header][pair[side].index] ?? ''),
  };
}

/** Two columns under the wanted codes. Chinese and Japanese are told by their text, and never renamed. */
function named(columns: readonly Column[], wanted: Pair<string>): Column[] {
  const isReversed =
    columns[0].language !== wanted[0] && (columns[0].language === wanted[1] || columns[1].language === wanted[0]);
  return columns.map((column, at) => {
    const language = wanted[isReversed ? 1 - at : at];
    const isKnown = [column.language, language].some((code) => shareHan([code, code]));
    return isKnown ? column : { ...column, language };
  });
}
