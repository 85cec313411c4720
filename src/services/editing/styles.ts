import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { labels } from '../../editing/messages';
import { reread } from '../../importing/rebuild';
import { reportOn, withStyles, type SourceReport } from '../../importing/restyle';
import { loadMeaning } from '../../meaning';
import { choicesKey } from '../../merge/choices';
import type { Choices, KeptEvent, StyleChoice } from '../../model/cue';
import type { Bundle, Episode } from '../../model/episode';
import { newEntry } from '../../model/history';
import { storeEdits } from '../journal/write';
import { learnedForEpisode, teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { readBundle, readEpisode } from '../library/episodes';
import { storeInput } from './input';

/** What the annotator changed in the panel. */
export interface StyleEdit {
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

export const reportOnSources = async (library: Library, id: string): Promise<SourceReport[]> =>
  reportOn(await readBundle(library, id));

/** The choices among `styles` that are for a style of this episode. */
function relevantTo(bundle: Bundle, styles: StyleEdit['styles']): StyleChoice[] {
  const own = reportOn(bundle).flatMap((source) => source.styles);
  return styles.filter(({ style, found }) => own.some((one) => one.style === style && one.found === found));
}

/** Applies a revision to the open episode and its styles to `others`, as one entry of the journal. */
export async function applyStyles(
  library: Library,
  id: string,
  { styles, kept }: StyleEdit,
  others: readonly { id: string; name: string }[],
  onProgress: OnProgress,
): Promise<RestyleResult> {
  const open = await readEpisode(library, id);
  await loadMeaning(open.languages);
  const known = await learnedForEpisode(teacherFor(library), open);
  const at = Date.now();
  const revised = ({ choices }: Episode, changes: StyleEdit['styles']): Choices => ({
    ...choices,
    styles: withStyles(choices?.styles ?? [], changes, at),
  });

  return storeEdits(library, async (writer) => {
    const entry = newEntry(labels.restyle);
    const restyle = async (bundle: Bundle, choices: Choices): Promise<number> => {
      const { episode, spared } = reread(bundle, { choices }, known);
      await storeInput(writer, bundle.episode, episode, entry);
      return spared;
    };
    // The open episode is in the entry even if it stays as it is, so that an undo there finds it.
    const own = await readBundle(library, id);
    let spared = await restyle(own, { ...revised(own.episode, styles), kept });
    let count = 1;
    const failed = [];
    for (const [index, other] of others.entries()) {
      onProgress(index + 1, others.length + 1);
      try {
        const bundle = await readBundle(library, other.id);
        const choices = revised(bundle.episode, relevantTo(bundle, styles));
        if (choicesKey({ ...bundle.episode, choices }) === choicesKey(bundle.episode)) continue;
        spared += await restyle(bundle, choices);
        count++;
      } catch (error) {
        failed.push({ name: other.name, cause: causeOf(error) });
      }
    }
    return { changed: count, spared, failed };
  });
}
