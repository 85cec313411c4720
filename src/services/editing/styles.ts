import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { labels } from '../../editing/messages';
import { reportOn, withStyles, type SourceReport } from '../../importing/restyle';
import { loadMeaning } from '../../meaning';
import { choicesKey } from '../../merge/choices';
import type { Choices, KeptEvent, StyleChoice } from '../../model/cue';
import type { Episode } from '../../model/episode';
import { newEntry } from '../../model/history';
import { storeEdits } from '../journal/write';
import type { Library } from '../library';
import { readBundle, readEpisode } from '../library/episodes';
import { changeInput } from './input';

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

  return storeEdits(library, async (writer) => {
    const entry = newEntry(labels.restyle);
    const stored = await readEpisode(library, id);
    const own = await changeInput(library, stored, { choices: { ...revised(stored, styles), kept } });
    let { spared } = own;
    await writer.replace(stored, own.episode, own.patch, entry);
    let count = 1;
    const failed = [];
    for (const [index, other] of others.entries()) {
      onProgress(index + 1, others.length + 1);
      try {
        const episode = await readEpisode(library, other.id);
        const choices = revised(episode, await relevantTo(library, other.id, styles));
        if (choicesKey({ ...episode, choices }) === choicesKey(episode)) continue;
        const changed = await changeInput(library, episode, { choices });
        await writer.replace(episode, changed.episode, changed.patch, entry);
        count++;
        spared += changed.spared;
      } catch (error) {
        failed.push({ name: other.name, cause: causeOf(error) });
      }
    }
    return { changed: count, spared, failed };
  });
}
