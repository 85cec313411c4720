// Files to sheets: tables whose two language columns are known.
import { addTo, shareOf } from '../../base/collections';
import { causeOf, Problem } from '../../base/errors';
import { spread } from '../../extract/sample';
import { unpack, type Refusal } from '../../formats/containers';
import { isTableName } from '../../formats/containers/kinds';
import { withOrigins } from '../../formats/containers/origins';
import { refuseUnpackedBackups } from '../../formats/containers/unpacked-backup';
import { openTables } from '../../formats/tables';
import { parallelTable } from '../../formats/tables/parallel';
import type { Table, TableRow } from '../../formats/tables/table';
import type { Advance, TextFile } from '../../formats/tables/text';
import { listsRemovedPairs } from '../../formats/training/removed';
import { lookGarbled } from '../../languages/garbled';
import type { EncodedFile, InputFile } from '../../model/input';
import { bySide, type Pair } from '../../model/pair';
import { LEFT_OVER } from '../messages';
import { columnName } from './column-name';
import { splitPath } from './labels';
import { findLayout, type Layout } from './layout';
import { messages } from './messages';

const SAMPLE_ROWS = 1000;
const CHECKED_ROWS = 100;
const LEAST_FILLED = 0.2;

export interface Sheet {
  readonly files: readonly EncodedFile[];
  readonly series: string;
  readonly name: string;
  readonly table: Table;
  readonly layout: Layout;
  readonly columnLanguages: readonly string[];
  /** Its first rows. */
  readonly sample: readonly string[][];
  /** It is an export, whose rows come episode by episode. */
  readonly hasEpisodes: boolean;
}

export interface Sheets {
  readonly sheets: Sheet[];
  /** Files of another kind: subtitles, perhaps. */
  readonly others: InputFile[];
  readonly refused: Refusal[];
  /** Sheets that hold something, but not two language columns, in workbooks that have others. */
  readonly skipped: Refusal[];
}

export interface SheetOptions {
  readonly languages?: Pair<string>;
  readonly advance?: Advance;
  /** False reads an export as any other table, as earlier versions did. */
  readonly ids?: boolean;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

async function sampleOf(table: Table): Promise<string[][]> {
  let sample: string[][] = [];
  try {
    for await (const rows of table.rows()) {
      sample = sample.concat(rows.slice(0, SAMPLE_ROWS - sample.length));
      if (sample.length === SAMPLE_ROWS) break;
    }
  } catch (error) {
    // A fault further down is met again, and reported, when the table is read.
    if (!sample.some((row) => row.length)) throw error;
  }
  // Copied, since a slice of a text keeps the whole text in memory.
  return structuredClone(sample);
}

/** Each language is judged alone, since a sound one would hide the other. Garbled text may show no language at all. */
function isGarbledTable(sample: readonly string[][], blocks: readonly Layout[]): boolean {
  const rows = spread(sample, CHECKED_ROWS);
  const columns = blocks.flatMap(({ columns }) => columns.map((at) => rows.map((row) => row[at] ?? '')));
  return (columns.length ? columns : [rows.map((row) => row.join(' '))]).some((texts) =>
    lookGarbled(texts.map((text) => text.slice(0, 400))),
  );
}

/** An export that has been shuffled comes back to its titles again and again. */
function isInEpisodes(sample: readonly TableRow[]): boolean {
  const titles = sample.flatMap(({ episode }) => episode ?? []);
  const runs = titles.filter((title, at) => title !== titles[at - 1]);
  return runs.length > 0 && runs.length <= 2 * new Set(runs).size;
}

/** One for each of the table's blocks of two language columns. */
async function findSheets(files: readonly InputFile[], table: Table, wanted?: Pair<string>): Promise<Sheet[]> {
  const sample = await sampleOf(table);
  const { blocks = [], columnLanguages = [] } = findLayout(sample, table.labels, wanted) ?? {};
  if (isGarbledTable(sample, blocks)) throw new Problem(LEFT_OVER.garbled(files[0].path));
  const series = baseName(files[0].path).replace(/(?<=.)\.[^.]*$/, '');
  return blocks.map((layout) => {
    const block =
      blocks.length > 1 &&
      layout.columns
        .toSorted((a, b) => a - b)
        .map(columnName)
        .join(':');
    const sheet = [table.sheet, block].filter(Boolean).join(' ') || undefined;
    const name = sheet ?? series;
    const hasEpisodes = isInEpisodes(sample);
    return { files, series, name, table: { ...table, sheet }, layout, columnLanguages, sample, hasEpisodes };
  });
}

const isEmpty = async (table: Table): Promise<boolean> => !(await sampleOf(table)).flat().some((cell) => cell?.trim());

/** Prose with many commas can pass for CSV, but few of its lines reach the same two columns. */
function isFilledEnough({ sample, layout: { columns } }: Sheet): boolean {
  const rows = sample.filter((row) => row.some((cell) => cell?.trim()));
  return shareOf(rows, (row) => columns.every((at) => row[at]?.trim())) >= LEAST_FILLED;
}

interface Half {
  readonly file: InputFile;
  readonly lines: TextFile;
}

/** Files whose names differ only by a language belong together, and so do the last two. */
function partnersIn(halves: readonly Half[]): Half[][] {
  const byStem = new Map<string, Half[]>();
  for (const half of halves) {
    const { stem } = splitPath(half.file.path);
    addTo(byStem, stem, half);
  }
  const groups = [...byStem.values()];
  return [...groups.filter(({ length }) => length === 2), groups.filter(({ length }) => length !== 2).flat()];
}

async function parallelSheet(halves: readonly Half[], wanted?: Pair<string>): Promise<Sheet> {
  if (halves.length !== 2) throw new Problem(messages.noPartner);
  const files = bySide((side) => halves[side].file);
  const table = await parallelTable(
    bySide((side) => halves[side].lines),
    bySide((side) => baseName(files[side].path)),
  );
  const labels = files.map(({ path }) => splitPath(path).language ?? '');
  const [sheet] = await findSheets(files, { ...table, labels }, wanted);
  if (!sheet) throw new Problem(messages.noColumns(wanted));
  return sheet;
}

/** Opens archives. A file that cannot be read is refused with its cause, and costs no other. */
export async function sheetsIn(
  files: readonly InputFile[],
  { languages, advance, ids = true }: SheetOptions = {},
): Promise<Sheets> {
  const found: Sheets = { sheets: [], others: [], refused: [], skipped: [] };
  const halves: Half[] = [];
  async function open(given: InputFile): Promise<unknown> {
    const opened = await openTables(given, advance);
    if (!opened) return found.others.push(given);
    const file = { ...given, encoding: opened.encoding };
    const byTable = await Promise.all(opened.tables.map((table) => findSheets([file], table, languages)));
    const mayBeProse = opened.lines && !opened.lines.head.includes('\t');
    if (!byTable.flat().some((sheet) => !mayBeProse || isFilledEnough(sheet))) {
      const { lines } = opened;
      if (!lines) throw new Problem(messages.noColumns(languages));
      const { startsAsSubtitles } = await import('../../formats/read');
      return startsAsSubtitles(lines.head) ? found.others.push(given) : halves.push({ file, lines });
    }
    for (const [at, table] of opened.tables.entries()) {
      if (byTable[at].length || table.hidden || (await isEmpty(table))) continue;
      found.skipped.push({ path: `${file.path}/${table.sheet}`, cause: messages.noColumns(languages) });
    }
    return found.sheets.push(...byTable.flat().map((sheet) => (ids ? sheet : { ...sheet, hasEpisodes: false })));
  }
  for (const given of refuseUnpackedBackups(await withOrigins(files))) {
    for await (const file of 'cause' in given ? [given] : unpack(given)) {
      if ('cause' in file) found.refused.push(file);
      // A build's folder may be read again, and what it removed must not come back with it.
      else if ((files.length > 1 || file.path !== given.path) && (await listsRemovedPairs(file.blob)))
        found.skipped.push({ path: file.path, cause: messages.removed });
      // With a table's name but not its kind, a file is a recogniser's times and text.
      else if ('kind' in file ? file.kind !== 'table' : isTableName(file.path)) found.others.push(file);
      else await open(file).catch((error) => found.refused.push({ path: file.path, cause: causeOf(error) }));
    }
  }

  for (const group of partnersIn(halves)) {
    await parallelSheet(group, languages).then(
      (sheet) => found.sheets.push(sheet),
      (error) => found.refused.push(...group.map(({ file }) => ({ path: file.path, cause: causeOf(error) }))),
    );
  }
  return found;
}
