import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { reportOn, restyle, withStyles, type SourceReport } from '../../importing/restyle';
import type { KeptEvent, StyleChoice } from '../../model/cue';
import type { Library } from '../library';
import { readBundle, updateEpisode } from '../library/episodes';

/** What the annotator changed in the panel. */
export interface Revision {
  readonly styles: readonly StyleChoice[];
  /** For the open episode alone. */
  readonly kept: readonly KeptEvent[];
}

export interface RestyleResult {
  readonly changed: number;
  /** Cues that stayed because they hold work. */
  readonly spared: number;
  readonly failed: readonly { readonly name: string; readonly cause: Message }[];
}

/** Extracts inside the transaction, so that an edit made meanwhile in another tab is carried over too. */
async function revise(
  library: Library,
  id: string,
  styles: Revision['styles'],
  kept?: Revision['kept'],
): Promise<number> {
  const { files } = await readBundle(library, id);
  let spared = 0;
  await updateEpisode(library, id, (episode) => {
    const choices = { styles: withStyles(episode.choices?.styles, styles), kept: kept ?? episode.choices?.kept };
    const result = restyle({ episode, files }, choices);
    spared = result.spared;
    return result.episode;
  });
  return spared;
}

export const reportOnSources = async (library: Library, id: string): Promise<SourceReport[]> =>
  reportOn(await readBundle(library, id));

/** The open episode comes first, and if it fails no other is touched. An episode without the styles is left alone. */
export async function applyStyles(
  library: Library,
  id: string,
  { styles, kept }: Revision,
  others: readonly { id: string; name: string }[],
  onProgress: OnProgress,
): Promise<RestyleResult> {
  let spared = await revise(library, id, styles, kept);
  let changed = 1;
  const failed = [];
  for (const [index, other] of others.entries()) {
    onProgress(index + 1, others.length + 1);
    try {
      const own = (await reportOnSources(library, other.id)).flatMap((source) => source.styles);
      const relevant = styles.filter(({ style, found }) =>
        own.some((one) => one.style === style && one.found === found),
      );
      if (!relevant.length) continue;
      spared += await revise(library, other.id, relevant);
      changed++;
    } catch (error) {
      failed.push({ name: other.name, cause: causeOf(error) });
    }
  }
  return { changed, spared, failed };
}
