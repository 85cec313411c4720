import type { Outcome } from '../corpus/build/manifest';
import type { Settings } from '../corpus/settings';
import { zipWriter } from '../formats/training/zip';
import type { Pair } from '../model/pair';
import type { Report } from '../model/progress';
import { BlobFile } from './corpus/blobs';
import { buildLibrary } from './corpus/building';
import { expose, throttled } from './expose';

const api = {
  survey: (languages: Pair<string>, settings: Settings, report: Report): Promise<Outcome> =>
    buildLibrary(languages, settings, throttled(report)),

  async build(
    languages: Pair<string>,
    settings: Settings,
    report: Report,
  ): Promise<{ outcome: Outcome; files: File[] }> {
    const files: BlobFile[] = [];
    const create = (name: string) => files[files.push(new BlobFile(name)) - 1].write;
    const outcome = await buildLibrary(languages, settings, throttled(report), create);
    return { outcome, files: files.map((file) => file.close()) };
  },

  /** Uncompressed, since deflating would take longer than the build. */
  async zip(files: readonly File[], report: Report): Promise<Blob> {
    const [archive, tell] = [new BlobFile(''), throttled(report)];
    const zip = zipWriter(archive.write, { compress: false });
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    for (const file of files) {
      const write = zip.add(file.name);
      for await (const bytes of file.stream()) {
        write(bytes);
        tell((done += bytes.length), total);
      }
    }
    zip.end();
    return archive.close();
  },
};

export type CorpusWorker = typeof api;

expose(api);
