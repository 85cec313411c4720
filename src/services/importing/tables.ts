import { causeOf } from '../../base/errors';
import { portion, type OnProgress } from '../../base/progress';
import { flipped, languagePairOf, languagePairsIn } from '../../corpus/batch';
import type { Refusal } from '../../formats/containers';
import { MAX_COLUMNS } from '../../formats/tables/table';
import type { Advance } from '../../formats/tables/text';
import { titleOf } from '../../formats/training/lines';
import { unreadableLines } from '../../importing/messages';
import type { Layout } from '../../importing/tables/layout';
import { messages } from '../../importing/tables/messages';
import { damagedRowsOf, episodeOfPart, partsOf } from '../../importing/tables/parts';
import { sheetsIn, type Sheet } from '../../importing/tables/sheets';
import type { Episode } from '../../model/episode';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import { uniqueNames } from '../../model/titles';
import { extendGlossary } from '../dictionary/glossary';
import type { Library } from '../library';
import { addEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { groupByFile, KnownRows, NewRows } from './known-rows';

export interface SheetPreview extends Pick<Sheet, 'layout' | 'columnLanguages'> {
  readonly title: string;
  readonly hidden?: boolean;
  /** What a format with named fields calls its columns. */
  readonly labels?: readonly string[];
  /** Its first rows, the header among them. */
  readonly rows: readonly string[][];
}

export interface TablesPreview {
  readonly sheets: SheetPreview[];
  readonly refused: Refusal[];
}

/** Each sheet's layout, or nothing for a sheet to pass over. */
export type SheetChoices = readonly (Layout | undefined)[];

export interface Imported {
  readonly rows: number;
  /** The ids of the new parts. */
  readonly added: string[];
  /** Rows that the library had already. */
  readonly known: number;
  readonly refused: Refusal[];
}

/** Enough to move the first row down by hand, and still see some under it. */
const PREVIEW_ROWS = 50;

function previewSheet(sheet: Sheet): SheetPreview {
  const { layout, columnLanguages, table, sample } = sheet;
  const rows = sample.slice(0, layout.start + PREVIEW_ROWS).map((row) => row.slice(0, MAX_COLUMNS));
  return { title: titleOf(sheet), hidden: table.hidden, labels: table.labels, layout, columnLanguages, rows };
}

const DEFAULT_ORDER: Pair<string> = ['zh', 'ja'];

/** With its sides in the order that the first of `orders` in the same two languages has. */
function orient(sheet: Sheet, orders: readonly Pair<string>[]): Sheet {
  const { columns, languages, start } = sheet.layout;
  const order = orders.find((other) => languagePairOf(other) === languagePairOf(languages));
  if (!order || order[0] === languages[0]) return sheet;
  return { ...sheet, layout: { columns: flipped(columns), languages: order, start } };
}

/** One import of tables. It keeps them open, so that a workbook is read once for both the preview and the library. */
export class TableImport {
  private sheets: Sheet[] = [];
  private advance: Advance = () => {};

  constructor(private readonly library: Library) {}

  async open(files: readonly InputFile[], languages?: Pair<string>): Promise<TablesPreview> {
    const found = await sheetsIn(files, { languages, advance: (bytes) => this.advance(bytes) });
    this.sheets = found.sheets;
    const others = found.others.map(({ path }) => ({ path, cause: messages.notATable }));
    return { sheets: this.sheets.map(previewSheet), refused: [...found.refused, ...others, ...found.skipped] };
  }

  /** Adds the chosen sheets' terms to the glossary, and says how many were new. */
  addToGlossary(choices: SheetChoices, languages: Pair<string>): Promise<number> {
    return extendGlossary(this.library, this.choose(choices, [languages]), languages);
  }

  async store(choices: SheetChoices, onProgress: OnProgress): Promise<Imported> {
    const chosen = this.choose(choices, [...languagePairsIn(await listEpisodes(this.library)), DEFAULT_ORDER]);
    const imported = { rows: 0, added: [] as string[], known: 0, refused: [] as Refusal[] };
    const known = new KnownRows(this.library);
    for (const sheets of groupByFile(chosen)) {
      const filter = await known.filter(sheets[0].layout.languages);
      for (const sheet of sheets) {
        const index = chosen.indexOf(sheet);
        const onSheetProgress = portion(onProgress, index / chosen.length, (index + 1) / chosen.length);
        try {
          for await (const episode of this.storeSheet(sheet, filter, imported.refused, onSheetProgress)) {
            imported.added.push(episode.id);
            known.add(episode);
            imported.rows += episode.rows.length;
          }
        } catch (error) {
          imported.refused.push({ path: sheet.files[0].path, cause: causeOf(error) });
        }
      }
      imported.known += filter.skipped;
    }
    return imported;
  }

  private choose(choices: SheetChoices, orders: readonly Pair<string>[]): Sheet[] {
    const chosen = this.sheets.flatMap((sheet, at) => (choices[at] ? [{ ...sheet, layout: choices[at] }] : []));
    return chosen.map((sheet) => orient(sheet, [...orders, ...chosen.map(({ layout }) => layout.languages)]));
  }

  /** Gives each part once it is stored. Damaged rows are named in `refused`. */
  private async *storeSheet(
    sheet: Sheet,
    filter: NewRows,
    refused: Refusal[],
    onProgress: OnProgress,
  ): AsyncGenerator<Episode> {
    const size = sheet.files.reduce((sum, { blob }) => sum + blob.size, 0);
    const damaged = [];
    const unique = uniqueNames(await listEpisodes(this.library));
    let read = 0;
    this.advance = (bytes) => onProgress((read += bytes), size);
    for await (const part of partsOf(sheet, (row) => filter.isNew(row, sheet.layout.languages))) {
      damaged.push(...damagedRowsOf(part));
      const made = await episodeOfPart(sheet, part);
      const episode = { ...made, name: unique(made) };
      if (await addEpisode(this.library, { episode, files: [] })) yield episode;
      if (sheet.table.length) onProgress(part.places[0], sheet.table.length);
    }
    if (damaged.length) refused.push({ path: sheet.files[0].path, cause: unreadableLines(damaged) });
  }
}
