import { bundleOf, Heap, planOf } from '.';

/** Imports as the app does, with no questions asked. */
export async function episodesOf(files, options = {}) {
  const heap = new Heap();
  await heap.add(files);
  const plan = await planOf(heap, options);
  const bundles = await Promise.all(plan.episodes.map((proposal) => bundleOf(heap, proposal, plan.languages)));
  return { heap, plan, bundles, episodes: bundles.map(({ episode }) => episode) };
}

export const fileOf = (path, content) => ({ path, blob: new Blob([content]) });
