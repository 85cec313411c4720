// A table of times and one column of text, as Whisper, Audacity and Premiere write it. With two it is a table of pairs.
import Papa from 'papaparse';
import { commonest, shareOf } from '../../base/collections';
import { checkEvents } from '../limits';
import { unreadableLine, type Subtitles } from './event';
import { markedUpEvent } from './markup';
import { isTime, readSpans } from './time';

const DELIMITERS = ['\t', ',', ';', '|'];
/** The lines that the columns are told from. */
const SAMPLED = 40;
const HEADINGS = {
  start: /start|begin|^from|^in\b|[开開]始|起始/i,
  end: /^end|^stop|^to\b|^out\b|结束|結束|終了/i,
  duration: /^dur|^length|[时時][长長]|長さ/i,
  speaker: /speaker|^spk|^name|^actor|^character|話者|[说說][话話]人|[发發]言人|角色/i,
};

type Row = readonly string[];
type Columns = Partial<Record<keyof typeof HEADINGS, number>> & { start: number; text: number };

/** Whisper quotes nothing in its TSV, so there a cell is quoted only if a spreadsheet would have had to quote it. */
const unquoted = (cell: string): string => (/^".*"".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);

function rowsOf(lines: readonly string[], delimiter: string): Row[] {
  const isTabbed = delimiter === '\t';
  const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n', fastMode: isTabbed });
  return data.map((row) => row.map((cell) => (isTabbed ? unquoted(cell) : cell).trim()));
}

function columnsOf(rows: readonly Row[]): Columns | undefined {
  const filled = rows.filter((row) => row.some(Boolean));
  const body = filled.filter((row) => row.some(isTime));
  if (!body.length || body.length < filled.length / 2) return undefined;
  const header = filled[filled.indexOf(body[0]) - 1] ?? [];
  const all = [...body[0].keys()].slice(0, commonest(body.map(({ length }) => length)));
  const mostly = (column: number, test: (cell: string) => boolean) =>
    shareOf(body, (row) => test(row[column] ?? '')) > 0.7;
  const headed = (name: keyof typeof HEADINGS, among: readonly number[]) =>
    among.find((at) => HEADINGS[name].test(header[at] ?? ''));

  const timed = all.filter((column) => mostly(column, isTime));
  const worded = all.filter(
    (column) => !timed.includes(column) && body.some((row) => /\p{L}/u.test(row[column] ?? '')),
  );
  const speaker =
    headed('speaker', all) ?? worded.find((column) => mostly(column, (cell) => /^(speaker|spk)/i.test(cell)));
  // A column that never changes names the file or the language.
  const texts = worded.filter(
    (column) => column !== speaker && (body.length < 3 || body.some((row) => row[column] !== body[0][column])),
  );
  if (texts.length !== 1) return undefined;

  const found = { speaker, text: texts[0] };
  const start = headed('start', timed);
  if (start !== undefined) return { ...found, start, end: headed('end', timed), duration: headed('duration', timed) };
  // With no header, the times are the first two columns in a row that are not the lines' numbers.
  const isCount = (column: number) => body.every((row, at) => Number(row[column]) === Number(body[0][column]) + at);
  const first = timed.find((column) => timed.includes(column + 1) && !isCount(column));
  return first === undefined ? undefined : { ...found, start: first, end: first + 1 };
}

function layoutOf(lines: readonly string[]): { delimiter: string; columns: Columns } | undefined {
  const sample = lines.slice(0, SAMPLED);
  for (const delimiter of DELIMITERS) {
    const columns = columnsOf(rowsOf(sample, delimiter));
    if (columns) return { delimiter, columns };
  }
  return undefined;
}

export const isTimedTable = (lines: readonly string[]): boolean => layoutOf(lines) !== undefined;

/** Nothing if the lines are not such a table. */
export function readTimedTable(lines: readonly string[]): Subtitles | undefined {
  const layout = layoutOf(lines);
  if (!layout) return undefined;
  const { start, end = -1, duration = -1, speaker = -1, text } = layout.columns;
  let index = 0;
  const rows = rowsOf(lines, layout.delimiter).map((cells) => {
    const row = { cells, index };
    index += cells.join('').split('\n').length;
    return row;
  });
  const timed = rows.filter(({ cells }) => isTime(cells[start] ?? ''));
  checkEvents(timed.length);
  const width = commonest(timed.map(({ cells }) => cells.length))!;
  // In the last column, a text may hold the delimiter without quotes.
  const textOf = (cells: Row) =>
    text === width - 1 ? cells.slice(text).filter(Boolean).join(layout.delimiter) : (cells[text] ?? '');
  const spans = readSpans(
    timed.map(({ cells }) => ({ start: cells[start], end: cells[end], duration: cells[duration] })),
  );
  const faulty = rows.filter((row) => row.index > timed[0].index && row.cells[text] && !isTime(row.cells[start]));
  return {
    events: timed.map((row, at) =>
      markedUpEvent(row.index + 1, spans[at], textOf(row.cells), { voice: row.cells[speaker] || undefined }),
    ),
    unreadable: faulty.map((row) => unreadableLine(lines, row.index)),
  };
}
