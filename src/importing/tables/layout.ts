// Finds a table's two language columns, and its header, from its first rows.
import { shareOf } from '../../base/collections';
import { shareHan } from '../../languages/pairs';
import { bySide, type Pair } from '../../model/pair';
import { describeColumns, type Column, type TableRows } from './columns';
import { findHeaderByForm, findLabelledHeader } from './header';

export interface Layout {
  readonly columns: Pair<number>;
  readonly languages: Pair<string>;
  /** Rows above this one are the title and the header. */
  readonly start: number;
}

export interface TableLayout {
  /** One for each block of two columns. Most tables have one. */
  readonly blocks: readonly Layout[];
  /** What every column seems to be in. */
  readonly columnLanguages: readonly string[];
}

/** Translations are long where their originals are, and vary; names, notes and file names do neither. */
function scoreColumns(a: Column, b: Column): number {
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

function findBestPair(columns: readonly Column[], wanted?: Pair<string>): Pair<Column> | undefined {
  const [best] = columns
    .flatMap((a, at) => columns.slice(at + 1).map((b): Pair<Column> => [a, b]))
    .filter(([a, b]) => a.language !== b.language)
    .filter((pair) => !wanted || pair.every(({ language }) => wanted.includes(language)))
    .map((pair) => ({ pair, score: scoreColumns(...pair) }))
    .sort((a, b) => b.score - a.score);
  return best?.score ? best.pair : undefined;
}

/** Its cells seldom repeat, as speakers' names do. */
function isVaried({ cells }: Column): boolean {
  const filled = cells.filter(Boolean);
  return new Set(filled).size > 0.6 * filled.length;
}

/** Its two cells are mostly filled together. */
function isBlock([a, b]: Pair<Column>): boolean {
  const rows = [...a.cells.keys()].filter((at) => a.cells[at] || b.cells[at]);
  return a.language !== b.language && shareOf(rows, (at) => a.cells[at] && b.cells[at]) > 0.6;
}

/** A long list may be laid out as blocks side by side, each with a column for both languages, and notes between them. */
function findBlocks(columns: readonly Column[], best: Pair<Column>): Pair<Column>[] {
  const own = columns.filter((column) => best.some(({ language }) => language === column.language) && isVaried(column));
  // For each number of columns from the left, the best blocks that neighbours among them make.
  const none = { blocks: [] as Pair<Column>[], score: 0 };
  const choices = [none, none];
  for (let at = 1; at < own.length; at++) {
    const [block, { blocks, score }] = [[own[at - 1], own[at]] as const, choices[at - 1]];
    const withBlock = isBlock(block) ? { blocks: [...blocks, block], score: score + scoreColumns(...block) } : none;
    choices.push(withBlock.score > choices[at].score ? withBlock : choices[at]);
  }
  const { blocks } = choices.at(-1)!;
  return blocks.length > 1 ? blocks : [best];
}

/** `wanted` picks among three or more languages, gives the order, and names two that the text cannot tell apart. */
export function findLayout(
  sample: TableRows,
  labels?: readonly string[],
  wanted?: Pair<string>,
): TableLayout | undefined {
  const labelled = labels ? -1 : findLabelledHeader(sample);
  const described = describeColumns(sample.slice(labelled + 1), labels ?? sample[labelled]);
  let columns = described.filter(({ holds }) => holds === 'text');
  if (wanted && columns.length === 2) columns = withLanguages(columns, wanted);
  const best = findBestPair(columns, wanted);
  if (!best) return undefined;

  const pairs = findBlocks(columns, best);
  const header = labels || labelled >= 0 ? labelled : findHeaderByForm(sample, described, pairs[0]);
  const [left, right] = pairs[0].map(({ language }) => language);
  const first = wanted?.[0] ?? (left === 'ja' && right === 'zh' ? right : left);
  const blocks = pairs.map(([a, b]): Layout => {
    const pair = a.language === first ? [a, b] : [b, a];
    return {
      columns: bySide((side) => pair[side].index),
      languages: bySide((side) => pair[side].language),
      start: header + 1,
    };
  });
  const columnLanguages = described.map(
    (column) => (columns.find(({ index }) => index === column.index) ?? column).language,
  );
  return { blocks, columnLanguages };
}

/** Two columns under the wanted codes. Chinese and Japanese are told by their text, and never renamed. */
function withLanguages(columns: readonly Column[], wanted: Pair<string>): Column[] {
  const isReversed =
    columns[0].language !== wanted[0] && (columns[0].language === wanted[1] || columns[1].language === wanted[0]);
  return columns.map((column, at) => {
    const language = wanted[isReversed ? 1 - at : at];
    const isKnown = [column.language, language].some((code) => shareHan([code, code]));
    return isKnown ? column : { ...column, language };
  });
}
