import { sha256 } from '@noble/hashes/sha2.js';
import { flipped } from '../corpus/batch';
import type { Outcome } from '../corpus/build/manifest';
import type { Settings } from '../corpus/settings';
import { zipWriter } from '../formats/training/zip';
import type { Pair } from '../model/pair';
import type { Report } from '../model/progress';
import { BlobFile } from './corpus/blobs';
import { buildLibrary } from './corpus/building';
import { expose, throttled } from './expose';

export interface Built {
  readonly outcome: Outcome;
  readonly archive: File;
}

/** Uncompressed, since deflating would take longer than the build. */
async function zipped(name: string, files: readonly File[]): Promise<File> {
  const archive = new BlobFile(name);
  const zip = zipWriter(archive.write, { compress: false });
  for (const file of files) {
    const write = zip.add(file.name);
    const reader = file.stream().getReader();
    for (let bytes; (bytes = (await reader.read()).value);) write(bytes);
  }
  zip.end();
  return archive.close();
}

const api = {
  survey: (languages: Pair<string>, settings: Settings, report: Report): Promise<Outcome> =>
    buildLibrary(languages, settings, throttled(report)),

  async build(languages: Pair<string>, settings: Settings, report: Report): Promise<Built> {
    const files: BlobFile[] = [];
    const outcome = await buildLibrary(languages, settings, throttled(report), {
      shelve: (text) => Blob.prototype.text.bind(new Blob([text])),
      create: (name) => files[files.push(new BlobFile(name)) - 1].write,
      sha256: sha256.create,
    });
    const name = `corpus.${(settings.reverse ? flipped(languages) : languages).join('-')}.zip`;
    return {
      outcome,
      archive: await zipped(
        name,
        files.map((file) => file.close()),
      ),
    };
  },
};

export type CorpusWorker = typeof api;

expose(api);
