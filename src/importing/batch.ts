// The files of one import. Each is read once, and its cues are kept packed until they are aligned.
import { causeOf } from '../base/errors';
import { inOrder, Pool, shared, type Threads } from '../base/pool';
import type { OnProgress } from '../base/progress';
import { unpack, withBooks, type OtherFile, type Refusal } from '../formats/containers';
import { withOrigins } from '../formats/containers/origins';
import { checkSize } from '../formats/limits';
import type { EncodedFile } from '../model/input';
import { learnedFor, type Learned, type Teacher } from '../learning';
import type { Pair } from '../model/pair';
import { unpackContent, type EpisodeContent, type PackedContent } from './content';
import { bytesOf, type ImportFile } from './file';
import type { ImportTasks } from './tasks';

/** Fewer files are done before threads would have started. */
const FILES_FOR_THREADS = 12;
/** With more files, their cues are deflated to a quarter, for a millisecond or two each. */
const MOST_UNDEFLATED = 3000;

export interface BatchOptions {
  readonly threads?: Threads;
  readonly teacher?: Teacher;
  /** For an import that stores nothing: a file's bytes, which may have come out of an archive, are let go once read. */
  readonly dropsBytes?: boolean;
}

interface Scanned {
  readonly file: Omit<ImportFile, 'id'>;
  readonly content: PackedContent;
}

type Snapshot = Pick<ImportBatch, 'files' | 'refused' | 'others'> & { readonly contents: PackedContent[] };

/** A thread that only hands out the work need not load the readers, the aligner or their models. */
const loadImportTasks = async (): Promise<ImportTasks> => (await import('./tasks')).importTasks;

const NO_BYTES = new Blob();

export class ImportBatch {
  files: ImportFile[] = [];
  refused: Refusal[] = [];
  others: OtherFile[] = [];
  readonly pool: Pool<ImportTasks>;
  private contents: PackedContent[] = [];
  private deflates = false;

  constructor(private readonly options: BatchOptions = {}) {
    this.pool = new Pool(loadImportTasks, options.threads);
  }

  /** Opens containers and reads what is inside. A file that cannot be read joins `refused`, and costs no other. */
  async add(inputs: readonly EncodedFile[], onProgress: OnProgress = () => {}): Promise<void> {
    const read = async (file: EncodedFile | OtherFile | Refusal) => {
      if ('cause' in file || 'kind' in file) return file;
      return this.scan(file).catch((error): Refusal => ({ path: file.path, cause: causeOf(error) }));
    };
    this.expect(this.files.length + inputs.length);
    const given = await withBooks(await withOrigins(inputs));
    this.refused.push(...given.filter((file) => 'cause' in file));
    const readable = given.filter((file) => 'blob' in file);
    for await (const file of inOrder(this.pool, openAll(readable, onProgress), read)) {
      this.pool.throwIfCancelled();
      if ('cause' in file) this.refused.push(file);
      else if ('kind' in file) this.others.push(file);
      else this.keep(this.files.length, file);
      // An archive shows how many files it holds only as it is read.
      this.expect(this.files.length);
    }
  }

  snapshot(): Snapshot {
    const { files, contents, refused, others } = this;
    return { files: [...files], contents: [...contents], refused: [...refused], others: [...others] };
  }

  restore(snapshot: Snapshot): void {
    Object.assign(this, snapshot);
  }

  async redecode(id: number, encoding: string): Promise<void> {
    const { file, content } = await this.scan({ ...this.files[id], encoding });
    this.keep(id, { file: { ...file, isRedecoded: true }, content });
  }

  packedContentOf({ id }: ImportFile): PackedContent {
    return this.contents[id];
  }

  contentOf(file: ImportFile): EpisodeContent {
    return unpackContent(this.packedContentOf(file));
  }

  async settingFor(languages: Pair<string>, files: readonly ImportFile[]): Promise<[Pair<string>, Learned?]> {
    const { teacher } = this.options;
    const isTimed = files.every(({ timed }) => timed);
    return [languages, shared(teacher && (await learnedFor(teacher, languages, isTimed)))];
  }

  private expect(files: number): void {
    if (files >= FILES_FOR_THREADS) this.pool.spread();
    this.deflates ||= files > MOST_UNDEFLATED;
  }

  private async scan({ encoding, ...input }: EncodedFile): Promise<Scanned> {
    checkSize(input.blob.size);
    const deflate = this.deflates;
    const { facts, content } = await this.pool.run('scanFile', input.path, await bytesOf(input.blob), {
      encoding,
      deflate,
    });
    return { file: { ...input, ...facts, blob: this.options.dropsBytes ? NO_BYTES : input.blob }, content };
  }

  private keep(id: number, { file, content }: Scanned): void {
    this.files[id] = { ...file, id };
    this.contents[id] = content;
  }
}

/** What opening any file costs, as so many bytes of reading. */
const OVERHEAD = 20_000;

/** Telling what a file is takes several reads, each of which waits for the disk, so they overlap for this many files. */
const LOOK_AHEAD = { width: 8 };
const SUBTITLE_NAME = /\.(ass|ssa|srt|vtt)$/i;

async function* openAll(inputs: readonly EncodedFile[], onProgress: OnProgress): ReturnType<typeof unpack> {
  const total = inputs.reduce((sum, { blob }) => sum + blob.size + OVERHEAD, 0);
  let before = 0;
  async function open(input: EncodedFile) {
    const size = input.blob.size + OVERHEAD;
    const files = unpack(input, (done, parts) => onProgress(before + (size * done) / parts, total));
    // What may be an archive or a video waits for its turn, since it takes much memory to open.
    return { size, files, first: SUBTITLE_NAME.test(input.path) ? await files.next() : undefined };
  }
  for await (const { size, files, first } of inOrder(LOOK_AHEAD, inputs, open)) {
    onProgress(before, total);
    if (first && !first.done) yield first.value;
    yield* files;
    before += size;
  }
  onProgress(1, 1);
}
