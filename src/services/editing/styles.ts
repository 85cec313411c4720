import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { labels } from '../../editing/messages';
import { reportOn, withStyles, type SourceReport } from '../../importing/restyle';
import { loadMeaning } from '../../meaning';
import { choicesKey } from '../../merge/choices';
import type { Patch } from '../../model/change';
import type { Choices, KeptEvent, StyleChoice } from '../../model/cue';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { readBundle, readEpisode } from '../library/episodes';
import { changeInput, recordInput } from './input';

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
async function relevantTo(library: Library, id: string, styles: StyleEdit['styles']): Promise<StyleChoice[]> {
  const own = (await reportOnSources(library, id)).flatMap((source) => source.styles);
  return styles.filter(({ style, found }) => own.some((one) => one.style === style && one.found === found));
}

/** Applies a revision to the open episode and its styles to `others`, as one step in the open episode's history. */
export async function applyStyles(
  library: Library,
  id: string,
  { styles, kept }: StyleEdit,
  others: readonly { id: string; name: string }[],
  onProgress: OnProgress,
): Promise<RestyleResult> {
  await loadMeaning((await readEpisode(library, id)).languages);
  const at = Date.now();
  const revised = ({ choices }: Episode, changes: StyleEdit['styles']): Choices => ({
    ...choices,
    styles: withStyles(choices?.styles ?? [], changes, at),
  });

  return library.transaction(async () => {
    const stored = await readEpisode(library, id);
    const own = await changeInput(library, stored, { choices: { ...revised(stored, styles), kept } });
    let { spared } = own;
    const elsewhere: Record<string, Patch> = {};
    const failed = [];
    for (const [index, other] of others.entries()) {
      onProgress(index + 1, others.length + 1);
      try {
        const episode = await readEpisode(library, other.id);
        const choices = revised(episode, await relevantTo(library, other.id, styles));
        if (choicesKey({ ...episode, choices }) === choicesKey(episode)) continue;
        const changed = await changeInput(library, episode, { choices });
        elsewhere[other.id] = changed.patch;
        spared += changed.spared;
      } catch (error) {
        failed.push({ name: other.name, cause: causeOf(error) });
      }
    }
    await recordInput(library, stored, { ...own.patch, elsewhere, label: labels.restyle });
    return { changed: 1 + Object.keys(elsewhere).length, spared, failed };
  });
}
