// Which cells of a row are the id and the score.
import { Problem } from '../../base/errors';
import { isPairId } from '../../model/pair-id';
import { messages } from './messages';

export interface Columns {
  readonly id: number;
  readonly score: number;
  /** The score's label, if other columns have numbers too. */
  readonly chosen?: string;
}

/** Numbers that Awase's own records have, and the index that pandas adds. */
const NO_SCORE = /^(?:row|position|start|end|confidence|index|unnamed: \d+)$/;
/** Python prints a tensor or a list around a number. */
const NUMBER = /^(?:[\w.]+\(|\[)?([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?) ?(%?)[\])]?$/i;

const plain = (cell = ''): string => cell.normalize('NFKC').replace('−', '-').trim().toLowerCase();

export function idIn(cell?: string): string | undefined {
  // A spreadsheet keeps digits as text if an apostrophe leads them.
  const id = isPairId(cell) ? cell : plain(cell).replace(/^['"]|['"]$/g, '');
  return isPairId(id) ? id : undefined;
}

export function numberIn(cell?: string): number | undefined {
  const [, digits, percent] = NUMBER.exec(plain(cell)) ?? [];
  const number = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  return Number.isFinite(number) ? number : undefined;
}

/** From the first rows that have ids. Without `fields`, the row above those is the header. */
export function findColumns(rows: readonly string[][], fields?: readonly string[]): Columns | undefined {
  const first = rows.findIndex((row) => row.some(idIn));
  if (first < 0) return undefined;
  const id = rows[first].findIndex(idIn);
  const header = fields ?? rows.slice(0, first).findLast((row) => row[id]?.trim()) ?? [];
  const labels = header.map(plain);
  const sample = rows.filter((row) => idIn(row[id]));
  const width = sample.reduce((widest, { length }) => Math.max(widest, length), 0);

  const counts = Array.from({ length: width }, (_, at) =>
    at === id || NO_SCORE.test(labels[at] ?? '') ? 0 : sample.filter((row) => numberIn(row[at]) !== undefined).length,
  );
  // A column of text may have a number here and there.
  let numeric = [...counts.keys()].filter((at) => counts[at] > Math.max(...counts) / 2);
  const narrow = (isWanted: (at: number) => boolean): void => {
    if (numeric.some(isWanted)) numeric = numeric.filter(isWanted);
  };
  // Row numbers stand first, with no label.
  narrow((at) => at > 0 || Boolean(labels[at]));
  const isChoice = numeric.length > 1;
  // Beside `reason`, `score` is Awase's own, and the number that was added is meant.
  narrow((at) => (labels[at] === 'score') !== labels.includes('reason'));
  if (!numeric.length) throw new Problem(messages.noScores);
  if (numeric.length > 1) throw new Problem(messages.manyColumns(numeric.map((at) => header[at] || `${at + 1}`)));
  return { id, score: numeric[0], chosen: isChoice ? header[numeric[0]] : undefined };
}
