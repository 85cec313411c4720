import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Problem } from '../../base/errors';
import { messages } from './messages';
import type { Table } from './table';

/** A workbook is read whole, unlike the text formats. */
const MAX_UNPACKED_MB = 400;

const TOO_LARGE = messages.largeWorkbook(MAX_UNPACKED_MB);

/** The workbook's XML, uncompressed. The reader would inflate it in blob workers, which the page's policy forbids. */
function unpacked(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((size += originalSize) > MAX_UNPACKED_MB * 1e6) throw new Problem(TOO_LARGE);
      return true;
    },
  });
  return zipSync(parts, { level: 0 });
}

export async function xlsxTables(blob: Blob): Promise<Table[]> {
  if (blob.size > MAX_UNPACKED_MB * 1e6) throw new Problem(TOO_LARGE);
  try {
    const sheets = await readXlsxFile(unpacked(new Uint8Array(await blob.arrayBuffer())).buffer, { trim: false });
    return sheets.map(({ sheet, data }) => ({
      sheet,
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
