import type { OnProgress } from '../../base/progress';
import type { Surveyed } from '../../importing/batch';
import { replacementIn, replaceSide } from '../../importing/replace';
import { loadMeaning } from '../../meaning';
import type { Episode } from '../../model/episode';
import type { InputFile } from '../../model/input';
import type { Side } from '../../model/pair';
import type { Library } from '../library';
import { readBundle, replaceEpisode } from '../library/episodes';

export interface ReplacementTrial {
  readonly file: Surveyed;
  readonly decisions: number;
  readonly kept: number;
}

const countDecisions = ({ rows }: Episode): number => rows.filter(({ state }) => state.is !== 'suggested').length;

/** What replacing one side's file would give. Nothing is stored. */
export async function tryReplacement(
  library: Library,
  id: string,
  side: Side,
  inputs: InputFile[],
  onProgress: OnProgress,
): Promise<ReplacementTrial> {
  const bundle = await readBundle(library, id);
  await loadMeaning(bundle.episode.languages);
  const file = await replacementIn(inputs, bundle.episode, side, onProgress);
  const { episode } = await replaceSide(bundle, side, file);
  return { file, decisions: countDecisions(bundle.episode), kept: countDecisions(episode) };
}

/** Gives the episode's new id. */
export async function replaceFile(library: Library, id: string, side: Side, file: Surveyed): Promise<string> {
  const old = await readBundle(library, id);
  await loadMeaning(old.episode.languages);
  const bundle = await replaceSide(old, side, file);
  await replaceEpisode(library, id, bundle);
  return bundle.episode.id;
}
