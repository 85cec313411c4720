// A table of times and one column of text, as Whisper, Audacity and Premiere write it. With two it is a table of pairs.
import Papa from 'papaparse';
import { commonest, shareOf } from '../../base/collections';
import { checkEvents } from '../limits';
import { unreadableLine, type Subtitles } from './event';
import { markedUpEvent } from './markup';
import { isTime, readSpans } from './time';

/** The comma is last, since the others' times may hold one. */
const DELIMITERS = ['\t', ';', '|', ','];
/** The lines that the columns are told from. */
const SAMPLED = 40;
const HEADINGS = {
  start: /start|begin|^from|^in\b|[开開]始|起始/i,
  end: /^end|^stop|^to\b|^out\b|结束|結束|終了/i,
  duration: /^dur|^length|[时時][长長]|長さ/i,
  speaker: /speaker|^spk|^name|^actor|^character|話者|[说說][话話]人|[发發]言人|角色/i,
};

const TIME_HEADING = /time|[时時][间間刻]|タイム/i;
const RANGE_SIGN = /\s*(?:-+>|[-–~～→])\s*/;

type Row = readonly string[];
type Columns = Partial<Record<keyof typeof HEADINGS, number>> & { start: number; text: number };

/** A number as a spreadsheet or an input method may leave it: in full width, grouped, or with an exponent. */
function tidyCell(written: string): string {
  const cell = written.trim();
  if (!/^[\d０-９]/.test(cell)) return cell;
  const number = cell.normalize('NFKC');
  if (/^\d+(?:\.\d+)?e[-+]?\d\d?$/i.test(number)) return String(Number(number));
  if (/^\d{1,3}(?:[ ,]\d{3})+$/.test(number) && /[ ]|,.*,/.test(number)) return number.replace(/[ ,]/g, '');
  return /[:.]|\d{3}/.test(number) && isTime(number) ? number : cell;
}

/** A start and an end that share a cell, or else the cell itself. */
function timesIn(cell = ''): string[] {
  const times = /^\d+:/.test(cell) ? cell.split(RANGE_SIGN, 3) : [];
  return times.length === 2 && times.every(isTime) ? times : [cell];
}

const holdsTime = (cell?: string): boolean => isTime(timesIn(cell)[0]);

/** Whisper quotes nothing in its TSV, so a quotation mark that opens a text there must not swallow the next rows. */
function rowsOf(lines: readonly string[], delimiter: string): Row[] {
  const parse = (fastMode?: true) => Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n', fastMode });
  const { data, errors } = parse();
  const isUnquoted = delimiter === '\t' && (errors.length > 0 || data.some((row) => /\n[\d.]+\t/.test(row.join(''))));
  return (isUnquoted ? parse(true).data : data).map((row) => row.map(tidyCell));
}

function columnsOf(rows: readonly Row[]): Columns | undefined {
  const filled = rows.filter((row) => row.some(Boolean));
  const body = filled.filter((row) => row.some(holdsTime));
  if (!body.length || body.length < filled.length / 2) return undefined;
  const header = filled[filled.indexOf(body[0]) - 1] ?? [];
  const all = [...body[0].keys()].slice(0, commonest(body.map(({ length }) => length)));
  const mostly = (column: number, test: (cell: string) => boolean) =>
    shareOf(body, (row) => test(row[column] ?? '')) > 0.7;
  const headed = (name: keyof typeof HEADINGS, among: readonly number[]) =>
    among.find((at) => HEADINGS[name].test(header[at] ?? ''));

  const timed = all.filter((column) => mostly(column, holdsTime));
  const worded = all.filter(
    (column) => !timed.includes(column) && body.some((row) => /\p{L}/u.test(row[column] ?? '')),
  );
  const variety = (column: number) => new Set(body.map((row) => row[column])).size;
  // A column that never changes names the file or the language.
  const varied = worded.filter((column) => body.length < 3 || variety(column) > 1);
  const speaker =
    headed('speaker', all) ??
    worded.find((column) => mostly(column, (cell) => /^(speaker|spk)/i.test(cell))) ??
    varied.find(
      (column) => variety(column) <= body.length / 2 && varied.some((other) => variety(other) > 2 * variety(column)),
    );
  const texts = varied.filter((column) => column !== speaker);
  if (texts.length !== 1) return undefined;

  const found = { speaker, text: texts[0] };
  const start = headed('start', timed);
  if (start !== undefined) return { ...found, start, end: headed('end', timed), duration: headed('duration', timed) };
  // With no header, the times are the first two columns in a row that are not the lines' numbers.
  const isCount = (column: number) => body.every((row, at) => Number(row[column]) === Number(body[0][column]) + at);
  const first = timed.find((column) => timed.includes(column + 1) && !isCount(column));
  if (first !== undefined) return { ...found, start: first, end: first + 1 };
  // One column of times needs a heading, or a form that no time of day or other number has.
  const only = timed.find(
    (column) => TIME_HEADING.test(header[column] ?? '') || mostly(column, (cell) => /:\d\d[.,]\d|:.*:/.test(cell)),
  );
  return only === undefined ? undefined : { ...found, start: only };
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
  const timed = rows.filter(({ cells }) => holdsTime(cells[start]));
  checkEvents(timed.length);
  const width = commonest(timed.map(({ cells }) => cells.length))!;
  // In the last column, a text may hold the delimiter without quotes.
  const textOf = (cells: Row) =>
    text === width - 1 ? cells.slice(text).filter(Boolean).join(layout.delimiter) : (cells[text] ?? '');
  const spans = readSpans(
    timed.map(({ cells }) => {
      const [from, to = cells[end]] = timesIn(cells[start]);
      return { start: from, end: to, duration: cells[duration] };
    }),
  );
  // Above the first time stand a title and a header, unless the row has a time elsewhere.
  const faulty = rows.filter(({ cells, index }) =>
    holdsTime(cells[start]) ? !textOf(cells) : cells.some(index > timed[0].index ? Boolean : isTime),
  );
  return {
    events: timed.map((row, at) =>
      markedUpEvent(row.index + 1, spans[at], textOf(row.cells), { voice: row.cells[speaker] || undefined }),
    ),
    unreadable: faulty.map((row) => unreadableLine(lines, row.index)),
  };
}
