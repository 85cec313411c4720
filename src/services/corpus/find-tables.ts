// The rows that a stand-off release needs, in whichever tables, columns and order they now stand.
import { languagePairOf } from '../../corpus/batch';
import { numberedRowsText, rowKey, rowLetters, type NeededFile } from '../../corpus/stand-off/file';
import { unpack } from '../../formats/containers';
import { isUtf8 } from '../../formats/decode';
import { isWorkbook } from '../../formats/tables';
import { MAX_COLUMNS } from '../../formats/tables/table';
import type { TextPair } from '../../formats/training/lines';
import { partsOf } from '../../importing/tables/parts';
import { baseName, sheetsIn, type Sheet } from '../../importing/tables/sheets';
import { languageOf } from '../../languages';
import type { EncodedFile, InputFile } from '../../model/input';
import { bySide, type Pair } from '../../model/pair';
import { pairsOfPart } from './batches';

/** The sheet with any two of its columns, since a person may have chosen them by hand. */
function withOtherColumns(sheet: Sheet, languages: Pair<string>): Sheet[] {
  const columns = [...Array(MAX_COLUMNS).keys()].filter((at) =>
    sheet.sample.some((row) => /\p{L}/u.test(row[at] ?? '')),
  );
  return columns.flatMap((a) =>
    columns
      .filter((b) => b !== a)
      .map((b) => ({ ...sheet, layout: { columns: [a, b] as const, languages, start: 0 } })),
  );
}

/** The files in the encodings that the release records. */
async function* inOtherEncodings(
  files: readonly InputFile[],
  needed: readonly NeededFile[],
): AsyncGenerator<EncodedFile[]> {
  const legacy = new Set<InputFile>();
  for (const file of files) if (!(await isUtf8(file.blob))) legacy.add(file);
  if (!legacy.size) return;
  const readIn = (choose: (file: InputFile) => string | undefined): EncodedFile[] =>
    files.map((file) => (legacy.has(file) ? { ...file, encoding: choose(file) } : file));

  const recorded = new Map(needed.flatMap(({ encodings = {} }) => Object.entries(encodings)));
  if (recorded.size) yield readIn(({ path }) => recorded.get(baseName(path)));
  for (const encoding of new Set(recorded.values())) yield readIn(() => encoding);
}

/** Each way to read the inputs as tables, the likeliest first. The checksums tell which is right. */
async function* readings(
  inputs: readonly InputFile[],
  needed: readonly NeededFile[],
  languages: Pair<string>,
  ids: boolean,
): AsyncGenerator<Sheet> {
  const { sheets, others } = await sheetsIn(inputs, { languages, ids });
  yield* sheets;

  const notTables = new Set(others.map(({ path }) => path));
  const files: InputFile[] = [];
  for (const input of inputs)
    for await (const file of unpack(input)) if ('blob' in file && !notTables.has(file.path)) files.push(file);
  const opened = [...sheets];
  const texts = files.filter(({ path }) => !isWorkbook(path));
  for await (const decoded of inOtherEncodings(texts, needed))
    yield* (await sheetsIn(decoded, { languages, ids })).sheets;
  // Its languages may have been chosen by hand too.
  for (const sheet of (await sheetsIn(files, { ids })).sheets)
    if (languagePairOf(sheet.layout.languages) !== languagePairOf(languages)) opened.push(sheet);
  for (const sheet of opened) yield* withOtherColumns(sheet, languages);
}

/** Earlier releases give rows by their numbers, with the checksum of their text as it was then converted. */
async function findNumberedRows(sheet: Sheet, wanted: Set<NeededFile>, found: Map<string, string>): Promise<void> {
  const { languages } = sheet.layout;
  for (const conversion of ['convert', 'convertWords'] as const) {
    if (!wanted.size) return;
    const byRow: TextPair[] = [];
    for await (const part of partsOf(sheet)) {
      const texts = bySide((side) => languageOf(languages[side]).standardise(part.raw[side], conversion));
      for (const pair of pairsOfPart({ ...part, texts }).pairs) byRow[pair.row] = pair;
    }
    for (const file of wanted) {
      const { text, sha256 } = await numberedRowsText(
        file.rows!.flatMap((row) => byRow[row] ?? []),
        languages,
      );
      if (sha256 !== file.sha256) continue;
      found.set(sha256, text);
      wanted.delete(file);
    }
  }
}

async function findKeyedRows(sheet: Sheet, wanted: Set<string>, found: Map<string, string>): Promise<void> {
  function look(cells: Pair<string>): false {
    const key = rowKey(cells);
    if (wanted.delete(key)) found.set(key, rowLetters(cells));
    return false;
  }
  // No row is taken into a part, so one step reads them all.
  if (wanted.size) await partsOf(sheet, look).next();
}

/** Gives the text of each of these tables, if the inputs have all of its rows. */
export async function findTables(
  needed: readonly NeededFile[],
  inputs: readonly InputFile[],
  languages: Pair<string>,
  ids: boolean,
): Promise<(file: NeededFile) => string | undefined> {
  const keys = new Set(needed.flatMap((file) => file.keys ?? []));
  const numbered = new Set(needed.filter(({ rows }) => rows));
  const found = new Map<string, string>();
  for await (const sheet of needed.length ? readings(inputs, needed, languages, ids) : []) {
    // A table that breaks off gives what it has, and the release names what is still missing.
    await findKeyedRows(sheet, keys, found).catch(() => {});
    await findNumberedRows(sheet, numbered, found).catch(() => {});
    if (!keys.size && !numbered.size) break;
  }
  return (file) => {
    const texts = (file.keys ?? [file.sha256]).map((key) => found.get(key));
    return texts.includes(undefined) ? undefined : texts.join('');
  };
}
