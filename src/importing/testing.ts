import { buildEpisode, ImportBatch, planImport } from '.';
import { filesOf, readSourceFiles } from './build';

/** Imports as the app does, with no questions asked. */
export async function episodesOf(files, options = {}) {
  const batch = new ImportBatch();
  await batch.add(files);
  const plan = await planImport(batch, options);
  const bundles = await Promise.all(
    plan.episodes.map(async (proposal) => ({
      episode: await buildEpisode(batch, proposal, plan.languages),
      files: await readSourceFiles(filesOf(batch, proposal)),
    })),
  );
  return { batch, plan, bundles, episodes: bundles.map(({ episode }) => episode) };
}

export const fileOf = (path, content) => ({ path, blob: new Blob([content]) });
