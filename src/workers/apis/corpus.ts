import { sha256 } from '@noble/hashes/sha2.js';
import type { OnProgress } from '../../base/progress';
import { readChunks } from '../../base/streams';
import { flipped } from '../../corpus/batch';
import type { Destination } from '../../corpus/build/output';
import type { BuildResult } from '../../corpus/build/result';
import type { Settings } from '../../corpus/settings';
import { zipWriter } from '../../formats/training/zip';
import type { Pair } from '../../model/pair';
import { buildLibrary, currentSets } from '../../services/corpus/build';
import { importScores } from '../../services/corpus/scores';
import { listNearThreshold, surveyScores, type ScoreSurvey, type Scoring } from '../../services/quality/scores';
import { library } from '../../storage/library';
import { BlobFile } from '../blobs';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

export interface Built {
  readonly result: BuildResult;
  readonly archive: File;
}

/** Uncompressed, since deflating would take longer than the build. */
async function zipped(name: string, files: readonly File[]): Promise<File> {
  const archive = new BlobFile(name);
  const zip = zipWriter(archive.write, { compress: false });
  for (const file of files) {
    const write = zip.add(file.name);
    for await (const bytes of readChunks(file.stream())) write(bytes);
  }
  zip.end();
  return archive.close();
}

export const api = {
  ...onLibrary({ importScores, listNearThreshold }),

  currentSets: (languages: Pair<string>, onProgress: OnProgress) =>
    currentSets(library, languages, onProgress, threads),

  surveyScores: (scoring: Scoring, onProgress: OnProgress): Promise<ScoreSurvey> =>
    surveyScores(library, scoring, onProgress, threads),

  survey: (languages: Pair<string>, settings: Settings, onProgress: OnProgress): Promise<BuildResult> =>
    buildLibrary(library, languages, settings, onProgress, undefined, threads),

  async build(languages: Pair<string>, settings: Settings, onProgress: OnProgress): Promise<Built> {
    const files: BlobFile[] = [];
    const destination: Destination = {
      create(name) {
        const file = new BlobFile(name);
        files.push(file);
        return file.write;
      },
      sha256: sha256.create,
    };
    const result = await buildLibrary(library, languages, settings, onProgress, destination, threads);
    const direction = settings.reverse ? flipped(result.sets.languages) : result.sets.languages;
    const name = `corpus.${direction.join('-')}${settings.standOff ? '.stand-off' : ''}.zip`;
    return {
      result,
      archive: await zipped(
        name,
        files.map((file) => file.close()),
      ),
    };
  },
};
