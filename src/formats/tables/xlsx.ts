import { unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Problem } from '../../base/errors';
import { messages } from './messages';
import type { Table } from './table';
import { readStructure } from './xlsx-structure';

/** A workbook is read whole, unlike the text formats. */
const MAX_UNPACKED_MB = 400;

const TOO_LARGE = messages.largeWorkbook(MAX_UNPACKED_MB);

function unzipXml(bytes: Uint8Array): Unzipped {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((size += originalSize) > MAX_UNPACKED_MB * 1e6) throw new Problem(TOO_LARGE);
      return true;
    },
  });
}

export async function xlsxTables(blob: Blob): Promise<Table[]> {
  if (blob.size > MAX_UNPACKED_MB * 1e6) throw new Problem(TOO_LARGE);
  try {
    const structure = readStructure(unzipXml(new Uint8Array(await blob.arrayBuffer())));
    // Uncompressed: the reader would inflate it in blob workers, which the page's policy forbids.
    const sheets = await readXlsxFile(zipSync(structure.parts, { level: 0 }).buffer, { trim: false });
    return sheets.map(({ sheet, data }, index) => ({
      sheet,
      ...structure.sheets[index],
      length: data.length,
      async *rows() {
        yield data.map((row) => row.map((cell) => (cell instanceof Date ? dateText(cell) : String(cell ?? ''))));
      },
    }));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(messages.badWorkbook);
  }
}

const dateText = (date: Date): string => (date.toJSON() ?? '').replace(/(T00:00:00)?\.000Z$/, '');
