// From a stand-off release and one's own copies of its source files, back to the corpus.
import { Problem } from '../../base/errors';
import { digest } from '../../base/hash';
import type { OnProgress } from '../../base/progress';
import { readChunks } from '../../base/streams';
import { withFilesOf, withPunctuationOf } from '../../corpus/build/card';
import { manifestText, type Manifest } from '../../corpus/build/manifest';
import { CARD, hashBlob, MANIFEST, Output, PLACES, type Destination } from '../../corpus/build/output';
import { PunctuationStep } from '../../corpus/build/punctuation';
import type { RecordedBuild } from '../../corpus/build/read-manifest';
import { SetsWriter } from '../../corpus/build/write';
import { messages } from '../../corpus/messages';
import type { Settings } from '../../corpus/settings';
import { convertTexts, fileText, isTableFile, type LocatedBatch, type NeededFile } from '../../corpus/stand-off/file';
import type { ReadSource } from '../../corpus/stand-off/locator';
import { referenceOf, restoreText } from '../../corpus/stand-off/places';
import { unpack, withBooks } from '../../formats/containers';
import type { InputFile } from '../../model/input';
import { findTables } from './find-tables';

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

async function* readLocated(places: Blob, onProgress?: OnProgress): AsyncGenerator<LocatedBatch> {
  const decoder = new TextDecoder();
  let [rest, done] = ['', 0];
  for await (const bytes of readChunks(places.stream())) {
    const lines = decoder.decode(bytes, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
    onProgress?.((done += bytes.length), places.size);
  }
}

export interface Release {
  readonly recorded: RecordedBuild;
  readonly places: Blob;
  readonly card?: Blob;
  /** To write its pairs otherwise than it was made. */
  readonly form?: Partial<Pick<Settings, (typeof FORM_SETTINGS)[number]>>;
}

/** The settings that change how pairs are written, and not which. */
export const FORM_SETTINGS = ['format', 'tokens', 'reverse', 'punctuate'] as const;

/** Gives the text of a file or of a table's rows, if the inputs have it. */
async function textReader({ recorded, places }: Release, inputs: readonly InputFile[]) {
  const tables: NeededFile[] = [];
  for await (const { files } of readLocated(places)) tables.push(...files.filter(isTableFile));
  const tableText = await findTables(tables, inputs, recorded.languages, recorded.settings.ids);
  const readSource = sourceReader(inputs);
  return async (file: NeededFile): Promise<string | undefined> => {
    if (isTableFile(file)) return tableText(file);
    const bytes = await readSource(file.sha256);
    return bytes && fileText(bytes, file);
  };
}

/** Returns the source files that the inputs lack. If there are any, what was written is incomplete. */
export async function rebuildCorpus(
  release: Release,
  inputs: readonly InputFile[],
  destination: Destination,
  onProgress?: OnProgress,
): Promise<NeededFile[]> {
  const { recorded, places, card, form = {} } = release;
  const { languages, settings, rebuilds = [] } = recorded;
  const listed = recorded.files.find(({ name }) => name === PLACES);
  if ((await hashBlob(places, destination.sha256())) !== listed?.sha256) throw new Problem(messages.changedPlaces);

  const readText = await textReader(release, inputs);
  const missing = new Map<string, NeededFile>();
  const output = new Output(destination);
  const writer = new SetsWriter(output, languages, { ...settings, ...form });
  const punctuating = form.punctuate && !settings.punctuate ? new PunctuationStep(languages, true) : undefined;
  // The checksums are of the release's own form, so that one is measured beside any other.
  const isOtherForm = FORM_SETTINGS.some((name) => name in form && form[name] !== settings[name]);
  const checked = isOtherForm ? new Output({ create: () => () => {}, sha256: () => destination.sha256() }) : output;
  const checker = isOtherForm ? new SetsWriter(checked, languages, settings) : undefined;
  for await (const batch of readLocated(places, onProgress)) {
    const texts: string[] = [];
    for (const file of batch.files) {
      const text = await readText(file);
      if (text === undefined) missing.set(isTableFile(file) ? file.name : file.sha256, file);
      else texts.push(text);
    }
    if (missing.size) continue;
    const reference = referenceOf(texts, languages);
    const pairs = batch.pairs.map((pair) => convertTexts(pair, (text) => restoreText(text, reference)));
    const restored = { ...batch, pairs };
    checker?.write(restored);
    writer.write((await punctuating?.run(restored)) ?? restored);
  }
  if (missing.size) return [...missing.values()];
  checker?.end();
  writer.end();

  const differing = checked.list().filter(({ sha256 }, at) => sha256 !== rebuilds[at]?.sha256);
  if (differing.length)
    throw new Problem(
      messages.otherBytes(
        differing.map(({ name }) => name),
        recorded.awase,
      ),
    );
  const json = recorded.json as Manifest;
  const manifest = () => ({
    ...json,
    settings: { ...json.settings, ...form },
    punctuation: punctuating?.record ?? json.punctuation,
    files: output.list(),
    rebuilds: undefined,
  });
  if (card) {
    const described = punctuating ? withPunctuationOf(await card.text(), manifest()) : await card.text();
    const text = withFilesOf(described, manifest());
    output.open(CARD)(text);
  }
  const text = manifestText(manifest());
  output.open(MANIFEST)(text);
  return [];
}
