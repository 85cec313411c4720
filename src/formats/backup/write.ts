import { createTarPacker } from 'modern-tar';
import { digest } from '../../base/hash';
import { packEpisode } from '../record/pack';
import { BACKUP_VERSION, checksumLine, CHECKSUMS, MANIFEST, SETTINGS, type BackupItem } from './layout';

type TarEntry = [name: string, content: string | Uint8Array<ArrayBuffer>];
type Items = AsyncIterable<BackupItem> | Iterable<BackupItem>;

async function* entriesOf(items: Items): AsyncGenerator<TarEntry> {
  yield [MANIFEST, JSON.stringify({ version: BACKUP_VERSION, created: new Date().toISOString() })];
  let parts = 0;
  for await (const item of items) {
    if (item.is === 'settings') yield [SETTINGS, JSON.stringify(item.settings)];
    else if (item.is === 'round') yield [`rounds/${++parts}.json`, JSON.stringify(item.part)];
    else {
      for (const { hash, bytes } of item.files) yield [`files/${hash}`, bytes];
      const { tracks, rows } = packEpisode(item.episode);
      yield [`episodes/${item.episode.id}.jsonl`, `${tracks}\n${rows}\n`];
    }
  }
}

/** Takes items only as fast as the stream is read. */
export function writeBackup(items: Items): ReadableStream<Uint8Array<ArrayBuffer>> {
  const { readable, controller } = createTarPacker();

  async function add([name, content]: TarEntry): Promise<string> {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    const hash = await digest(bytes);
    const writer = controller.add({ name, size: bytes.length, type: 'file' }).getWriter();
    await writer.write(bytes);
    await writer.close();
    return checksumLine(hash, name);
  }

  async function addAll(): Promise<void> {
    let checksums = '';
    for await (const entry of entriesOf(items)) checksums += await add(entry);
    await add([CHECKSUMS, checksums]);
    controller.finalize();
  }

  addAll().catch((error: unknown) => controller.error(error));
  return readable.pipeThrough(new CompressionStream('gzip'));
}
