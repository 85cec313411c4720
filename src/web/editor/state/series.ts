// What the editor takes from the rest of the open episode's series.
import { useMemo } from 'react';
import { create } from 'zustand';
import { findBookmarked } from '../../../model/bookmark';
import type { Episode } from '../../../model/episode';
import { isTouched } from '../../../model/row';
import { readEpisodes } from '../../../services/library/episodes';
import { listEpisodes } from '../../../services/library/listings';
import type { FoundRepeat } from '../../../services/editing/repeats';
import { library } from '../../../storage/library';
import { callWorker } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import type { Listing } from '../../listings/state/listings';
import { sign } from '../../people/state/annotator';
import { commit, useSession } from '../../session';
import { currentGuide } from './guide';
import { editorWorker } from './worker';

export type { FoundRepeat };

type Named = Pick<Episode, 'id' | 'series'>;
type Others = Record<'after' | 'before', Listing[]>;

export const useSeries = create<{ readonly next?: Listing; readonly repeats: readonly FoundRepeat[] }>(() => ({
  repeats: [],
}));

/** The series’ other episodes, in library order. */
async function othersOf({ id, series }: Named): Promise<Others> {
  const all = (await listEpisodes(library)).filter((listing) => listing.series === series);
  const at = all.findIndex((listing) => listing.id === id);
  return { after: all.slice(at + 1), before: all.slice(0, Math.max(0, at)) };
}

/** The next episode that has doubts, or else simply the next. */
const nextOf = ({ after, before }: Others): Listing | undefined =>
  [...after, ...before].find(({ rows }) => rows.doubtful > 0) ?? after.at(0);

export async function findNext(episode: Named): Promise<Listing | undefined> {
  return nextOf(await othersOf(episode));
}

/** Songs change from season to season, so the nearest episodes are enough. */
const SOURCES = 26;

export async function surveySeries(episode: Named, signal: AbortSignal): Promise<void> {
  useSeries.setState({ repeats: [] }, true);
  // A queue knows what comes next, and carries answers to repeats by itself.
  if (currentGuide()) return;
  const { after, before } = await othersOf(episode);
  if (signal.aborted) return;
  useSeries.setState({ next: nextOf({ after, before }) });
  const mended = [...before.reverse(), ...after].filter(({ people }) => Object.keys(people).length > 0);
  const sources = mended.slice(0, SOURCES).map(({ id }) => id);
  if (sources.length)
    useSeries.setState({
      repeats: await callWorker('editor', (api) => api.findRepeats(episode.id, sources), {
        signal,
        despiteUnsaved: true,
      }),
    });
}

/** The repeats whose rows nobody has worked on meanwhile, each with its first row. */
export function useOpenRepeats(episode: Episode): { repeat: FoundRepeat; row: number }[] {
  const { repeats } = useSeries();
  return useMemo(
    () =>
      repeats.flatMap((repeat) => {
        const rows = findBookmarked(episode, repeat);
        return rows.length && !rows.some((row) => isTouched(episode.rows[row])) ? { repeat, row: rows[0] } : [];
      }),
    [episode, repeats],
  );
}

/** The others are not offered again on this visit. */
export async function takeRepeats(repeats: readonly FoundRepeat[]): Promise<void> {
  const { episode, selection } = useSession.getState();
  if (episode && repeats.length) {
    const state = { episode, selection, signature: sign() };
    const change = await editorWorker().call(async (api) => api.takeRepeats(state, repeats));
    if ('refused' in change) notify(change.refused);
    else if (useSession.getState().episode?.id === episode.id) commit(change);
  }
  useSeries.setState({ repeats: [] });
}

export async function readOthers(episode: Named): Promise<Episode[]> {
  const { after, before } = await othersOf(episode);
  const others: Episode[] = [];
  for await (const other of readEpisodes(
    library,
    [...before, ...after].map(({ id }) => id),
  ))
    others.push(other);
  return others;
}
