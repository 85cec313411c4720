// From a stand-off release and one's own copies of its source files, back to the corpus.
import { Problem } from '../../base/errors';
import { digest } from '../../base/hash';
import type { OnProgress } from '../../base/progress';
import { readChunks } from '../../base/streams';
import { manifestText } from '../../corpus/build/manifest';
import { CARD, hashBlob, MANIFEST, Output, PLACES, type Destination } from '../../corpus/build/output';
import type { RecordedBuild } from '../../corpus/build/read-manifest';
import { SetsWriter } from '../../corpus/build/write';
import { messages } from '../../corpus/messages';
import { convertTexts, fileText, tableText, type LocatedBatch, type NeededFile } from '../../corpus/stand-off/file';
import type { ReadSource } from '../../corpus/stand-off/locator';
import { referenceOf, restoreText } from '../../corpus/stand-off/places';
import { unpack, withBooks } from '../../formats/containers';
import type { TextPair } from '../../formats/training/lines';
import { partsOf } from '../../importing/tables/parts';
import { sheetsIn } from '../../importing/tables/sheets';
import { languageOf } from '../../languages';
import type { Conversion } from '../../languages/profile';
import type { InputFile } from '../../model/input';
import { bySide, type Pair } from '../../model/pair';
import { pairsOfPart } from './batches';

/** No subtitle file is larger, and anything larger is not worth reading whole. */
const LARGEST_SOURCE = 2 ** 27;

const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());

/** Finds files by their content, whatever they are called and in whatever archive or video they are. */
export function sourceReader(inputs: readonly InputFile[]): ReadSource {
  async function index(): Promise<Map<string, Blob>> {
    const blobs = new Map<string, Blob>();
    // A release may be made from a whole book, or from single pages of it.
    const books = (await withBooks(inputs)).filter((file) => 'blob' in file);
    for (const input of new Set([...inputs, ...books]))
      for await (const file of unpack(input, undefined, true))
        if ('blob' in file && file.blob.size <= LARGEST_SOURCE)
          blobs.set(await digest(await bytesOf(file.blob)), file.blob);
    return blobs;
  }
  let indexed: Promise<Map<string, Blob>> | undefined;
  return async (sha256) => {
    const blob = (await (indexed ??= index())).get(sha256);
    return blob && bytesOf(blob);
  };
}

/** Gives the text of a file or of a table's rows, if the inputs have it. */
function textReader(inputs: readonly InputFile[], languages: Pair<string>, ids: boolean) {
  async function readTables(conversion: Conversion): Promise<{ columns: Pair<string>; byRow: TextPair[] }[]> {
    const tables = [];
    for (const sheet of (await sheetsIn(inputs, { languages, ids })).sheets) {
      const byRow: TextPair[] = [];
      const columns = sheet.layout.languages;
      for await (const part of partsOf(sheet)) {
        const texts = bySide((side) => languageOf(columns[side]).standardise(part.raw[side], conversion));
        for (const pair of pairsOfPart({ ...part, texts }).pairs) byRow[pair.row] = pair;
      }
      tables.push({ columns, byRow });
    }
    return tables;
  }
  const readSource = sourceReader(inputs);
  const tables: Partial<Record<Conversion, ReturnType<typeof readTables>>> = {};
  return async (file: NeededFile): Promise<string | undefined> => {
    if (!file.rows) {
      const bytes = await readSource(file.sha256);
      return bytes && fileText(bytes, file);
    }
    // An earlier release has the checksum of a table whose names were converted as words are.
    for (const conversion of ['convert', 'convertWords'] as const)
      for (const { columns, byRow } of await (tables[conversion] ??= readTables(conversion))) {
        const pairs = file.rows.flatMap((row) => byRow[row] ?? []);
        const { text, sha256 } = await tableText(pairs, columns);
        if (sha256 === file.sha256) return text;
      }
    return undefined;
  };
}

async function* readLocated(places: Blob, onProgress?: OnProgress): AsyncGenerator<LocatedBatch> {
  const decoder = new TextDecoder();
  let [rest, done] = ['', 0];
  for await (const bytes of readChunks(places.stream())) {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
    onProgress?.((done += bytes.length), places.size);
  }
}

export interface Release {
  readonly recorded: RecordedBuild;
  readonly places: Blob;
  readonly card?: Blob;
}

/** Returns the source files that the inputs lack. If there are any, what was written is incomplete. */
export async function rebuildCorpus(
  { recorded, places, card }: Release,
  inputs: readonly InputFile[],
  destination: Destination,
  onProgress?: OnProgress,
): Promise<NeededFile[]> {
  const { languages, settings, rebuilds = [] } = recorded;
  const listed = recorded.files.find(({ name }) => name === PLACES);
  if ((await hashBlob(places, destination.sha256())) !== listed?.sha256) throw new Problem(messages.changedPlaces);

  const readText = textReader(inputs, languages, settings.ids);
  const missing = new Map<string, NeededFile>();
  const output = new Output(destination);
  const writer = new SetsWriter(output, languages, settings);
  for await (const batch of readLocated(places, onProgress)) {
    const texts: string[] = [];
    for (const file of batch.files) {
      const text = await readText(file);
      if (text === undefined) missing.set(file.sha256, file);
      else texts.push(text);
    }
    if (missing.size) continue;
    const reference = referenceOf(texts, languages);
    writer.write({
      ...batch,
      pairs: batch.pairs.map((pair) => convertTexts(pair, (text) => restoreText(text, reference))),
    });
  }
  if (missing.size) return [...missing.values()];
  writer.end();

  const differing = output.list().filter(({ sha256 }, at) => sha256 !== rebuilds[at]?.sha256);
  if (differing.length)
    throw new Problem(
      messages.otherBytes(
        differing.map(({ name }) => name),
        recorded.awase,
      ),
    );
  if (card) output.open(CARD)(await bytesOf(card));
  const manifest = { ...recorded.json, files: output.list(), rebuilds: undefined };
  output.open(MANIFEST)(manifestText(manifest));
  return [];
}
