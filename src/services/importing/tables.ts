import { causeOf } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { Refusal } from '../../formats/containers';
import { MAX_COLUMNS } from '../../formats/tables/table';
import type { Advance } from '../../formats/tables/text';
import { titleOf } from '../../formats/training/lines';
import { messages } from '../../importing/tables/messages';
import { episodeOfPart, partsOf } from '../../importing/tables/parts';
import { sheetsIn, type Sheet } from '../../importing/tables/sheets';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { addEpisode } from '../library/episodes';

export interface SheetPreview {
  readonly title: string;
  readonly languages: Pair<string>;
  readonly columns: Pair<number>;
  /** Every column's heading, or else its first cell. */
  readonly headings: readonly string[];
  /** The first rows under the header, with all their columns. */
  readonly rows: readonly string[][];
}

export interface Opened {
  readonly sheets: SheetPreview[];
  readonly refused: Refusal[];
}

/** Each sheet's columns, or nothing for a sheet to pass over. */
export type ColumnChoices = readonly (Pair<number> | undefined)[];

export interface Imported {
  readonly rows: number;
  /** The ids of the new parts, and how many parts the library had already. */
  readonly added: string[];
  readonly known: number;
  readonly refused: Refusal[];
}

const PREVIEW_ROWS = 5;

function previewSheet(sheet: Sheet): SheetPreview {
  const { languages, columns, start } = sheet.layout;
  const rows = sheet.sample.slice(start).filter((row) => columns.some((column) => row[column]?.trim()));
  const width = Math.min(MAX_COLUMNS, Math.max(...rows.map((row) => row.length)));
  const header = sheet.table.labels ?? sheet.sample[start - 1];
  const headings = Array.from({ length: width }, (_, column) => header?.[column] || rows[0][column] || '');
  return { title: titleOf(sheet), languages, columns, headings, rows: rows.slice(0, PREVIEW_ROWS) };
}

/** One import of tables. It keeps them open, so that a workbook is read once for both the preview and the library. */
export class TableImport {
  private sheets: Sheet[] = [];
  private advance: Advance = () => {};

  constructor(private readonly library: Library) {}

  async open(files: readonly InputFile[]): Promise<Opened> {
    const found = await sheetsIn(files, { advance: (bytes) => this.advance(bytes) });
    this.sheets = found.sheets;
    const others = found.others.map(({ path }) => ({ path, cause: messages.notATable }));
    return { sheets: this.sheets.map(previewSheet), refused: [...found.refused, ...others, ...found.skipped] };
  }

  async store(choices: ColumnChoices, onProgress: OnProgress): Promise<Imported> {
    const chosen = this.sheets.flatMap((sheet, at) =>
      choices[at] ? [{ ...sheet, layout: { ...sheet.layout, columns: choices[at] } }] : [],
    );
    const imported = { rows: 0, added: [] as string[], known: 0, refused: [] as Refusal[] };
    for (const [index, sheet] of chosen.entries()) {
      const size = sheet.files.reduce((sum, { blob }) => sum + blob.size, 0);
      let read = 0;
      this.advance = (bytes) => onProgress(index + (read += bytes) / size, chosen.length);
      try {
        for await (const part of partsOf(sheet)) {
          const episode = await episodeOfPart(sheet, part);
          if (await addEpisode(this.library, { episode, files: [] })) {
            imported.added.push(episode.id);
            imported.rows += episode.rows.length;
          } else imported.known++;
          if (sheet.table.length) onProgress(index + part.places[0] / sheet.table.length, chosen.length);
        }
      } catch (error) {
        imported.refused.push({ path: sheet.files[0].path, cause: causeOf(error) });
      }
    }
    return imported;
  }
}
