// XLSX with every cell as text, so that a spreadsheet takes no line for a formula, a number or a date. It is written
// as a stream, where a library would hold millions of cells in memory.
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { Sink } from './writer';
import { XML_DECLARATION, xmlText } from './xml';
import { zipWriter } from './zip';

const SHEET_ROWS = 1_048_576;
const CELL_LENGTH = 32_767;

const LONG_CELL: Message = {
  en: 'A text is longer than the 32,767 characters that a spreadsheet cell holds. Choose another format.',
  zh: '有文本超过了单元格的 32,767 字符上限。请选择其他格式。',
  ja: 'セルの上限である 32,767 文字を超えるテキストがあります。別の形式を選んでください。',
};

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Style 1 has number format 49, which is Text. */
const STYLES =
  `<styleSheet ${MAIN}><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>' +
  '<cellXfs count="2"><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs>' +
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

function cellXml(text: string, column: number, row: number): string {
  if (text.length > CELL_LENGTH) throw new Problem(LONG_CELL);
  // A spreadsheet would read `_x0041_` as the letter A.
  const escaped = xmlText(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  const place = String.fromCharCode(65 + column) + row;
  return `<c r="${place}" s="1" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`;
}

const rowXml = (cells: readonly string[], row: number): string =>
  `<row r="${row}">${cells.map((text, column) => cellXml(text, column, row)).join('')}</row>`;

const relations = (targets: string[][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, target], at) => `<Relationship Id="r${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

function packageParts(sheets: number): Record<string, string> {
  const ids = Array.from({ length: sheets }, (_, at) => at + 1);
  const parts = [...ids.map((id) => ['worksheet', `worksheets/sheet${id}.xml`]), ['styles', 'styles.xml']];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const list = ids.map((id) => `<sheet name="Sheet${id}" sheetId="${id}" r:id="r${id}"/>`).join('');
  return {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${list}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(parts),
    'xl/styles.xml': STYLES,
  };
}

export interface WorkbookWriter {
  write(rows: readonly (readonly string[])[]): void;
  end(): void;
}

/** Up to 26 columns. A full sheet goes on in the next, under the same header. */
export function workbookWriter(sink: Sink, header: readonly string[], sheetRows = SHEET_ROWS): WorkbookWriter {
  const zip = zipWriter(sink);
  const FOOT = '</sheetData></worksheet>';
  let [sheets, row] = [0, 0];
  function startSheet(): Sink {
    const next = zip.add(`xl/worksheets/sheet${++sheets}.xml`);
    const columns = `<cols><col min="1" max="${header.length}" width="48" style="1" customWidth="1"/></cols>`;
    next(`${XML_DECLARATION}<worksheet ${MAIN}>${columns}<sheetData>${rowXml(header, (row = 1))}`);
    return next;
  }
  let sheet = startSheet();
  return {
    write(rows) {
      let xml = '';
      for (const cells of rows) {
        if (row === sheetRows) {
          sheet(xml + FOOT);
          [sheet, xml] = [startSheet(), ''];
        }
        xml += rowXml(cells, ++row);
      }
      sheet(xml);
    },
    end() {
      sheet(FOOT);
      for (const [name, xml] of Object.entries(packageParts(sheets))) zip.add(name)(XML_DECLARATION + xml);
      zip.end();
    },
  };
}
