import { createTarDecoder } from 'modern-tar';
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import { digest } from '../../base/hash';
import type { OnProgress } from '../../base/progress';
import { readChunks } from '../../base/streams';
import { splitChoices } from '../../migrations/records/choices-v1';
import type { SourceFile } from '../../model/episode';
import { Versioned } from '../record/schema';
import { Damaged, TOO_NEW, unpackEpisode } from '../record/unpack';
import { BACKUP_VERSION, checksumLine, CHECKSUMS, MANIFEST, SETTINGS, type BackupItem } from './layout';
import { messages } from './messages';

const LARGEST_ENTRY = 1 << 29;
/** Enough bytes to unpack the first name from. */
const HEAD = 1024;

const Settings = v.array(v.object({ key: v.string(), value: v.optional(v.unknown(), null), at: v.number() }));

const SLICE = 1 << 18;

/** Small slices, since each is unpacked whole whether or not the reader is ready for it. */
function gunzip(blob: Blob, onProgress?: OnProgress): ReadableStream<Uint8Array> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    async pull(controller) {
      onProgress?.(Math.min(offset, blob.size), blob.size);
      if (offset >= blob.size) return controller.close();
      controller.enqueue(new Uint8Array(await blob.slice(offset, (offset += SLICE)).arrayBuffer()));
    },
  });
  return slices.pipeThrough(new DecompressionStream('gzip'));
}

async function* entriesOf(
  blob: Blob,
  onProgress?: OnProgress,
): AsyncGenerator<[name: string, bytes: Uint8Array<ArrayBuffer>]> {
  try {
    const entries = gunzip(blob, onProgress).pipeThrough(createTarDecoder({ strict: true }));
    for await (const { header, body } of readChunks(entries)) {
      if (header.size > LARGEST_ENTRY) throw new Problem(messages.altered);
      const bytes = new Uint8Array(header.size);
      let filled = 0;
      for await (const chunk of readChunks(body)) {
        bytes.set(chunk, filled);
        filled += chunk.length;
      }
      yield [header.name, bytes];
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(messages.cut);
  }
}

/** By content: a tar begins with the name of its first entry. A cut backup is still one. */
export async function startsAsBackup(bytes: Uint8Array): Promise<boolean> {
  const head = bytes.subarray(0, HEAD);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return false;
  const { Gunzip } = await import('fflate');
  let start = '';
  try {
    new Gunzip((plain) => (start ||= String.fromCharCode(...plain.subarray(0, MANIFEST.length)))).push(head);
  } catch {
    // Damage further on is for the reader to name.
  }
  return start === MANIFEST;
}

/** The items in order. The checksums come last, so none of them is vouched for until the end is reached. */
export async function* uncheckedItems(
  blob: Blob,
  onProgress?: OnProgress,
  /** Each entry's hash. An earlier reading's are not worked out again. */
  hashes: string[] = [],
): AsyncGenerator<BackupItem> {
  if (!(await startsAsBackup(new Uint8Array(await blob.slice(0, HEAD).arrayBuffer()))))
    throw new Problem(messages.foreign);
  let files: SourceFile[] = [];
  let checksums = '';
  let isComplete = false;
  let entry = 0;
  try {
    for await (const [name, bytes] of entriesOf(blob, onProgress)) {
      const text = (): string => new TextDecoder().decode(bytes);
      isComplete = name === CHECKSUMS && text() === checksums;
      const hash = (hashes[entry++] ??= await digest(bytes));
      checksums += checksumLine(hash, name);

      if (name === MANIFEST) {
        if (v.parse(Versioned, JSON.parse(text())).version > BACKUP_VERSION) throw new Problem(TOO_NEW);
      } else if (name === `files/${hash}`) files.push({ hash, bytes });
      else if (name === SETTINGS)
        yield { is: 'settings', settings: v.parse(Settings, JSON.parse(text())).flatMap(splitChoices) };
      else if (name.startsWith('rounds/')) yield { is: 'round', part: JSON.parse(text()) };
      else if (name.startsWith('episodes/')) {
        const [tracks, rows] = text().split('\n');
        yield { is: 'episode', episode: unpackEpisode({ tracks, rows }), files };
        files = [];
      } else if (!isComplete) throw new Problem(messages.altered);
    }
  } catch (error) {
    throw error instanceof Problem && !(error instanceof Damaged) ? error : new Problem(messages.altered);
  }
  if (!isComplete) throw new Problem(messages.cut);
}

/** Reads the file twice, so that a cut or altered one is refused before it gives anything. */
export async function* readBackup(
  blob: Blob,
  onProgress?: OnProgress,
  check?: (item: BackupItem) => void,
): AsyncGenerator<BackupItem> {
  const hashes: string[] = [];
  for await (const item of uncheckedItems(blob, (done, total) => onProgress?.(done, 3 * total), hashes)) check?.(item);
  yield* uncheckedItems(blob, (done, total) => onProgress?.(total + 2 * done, 3 * total), hashes);
}
