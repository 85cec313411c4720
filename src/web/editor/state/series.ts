// What the editor takes from the rest of the open episode's series.
import { create } from 'zustand';
import { wilsonInterval } from '../../../base/statistics';
import type { Repeat } from '../../../editing/repeats';
import type { Episode } from '../../../model/episode';
import type { CuePiece } from '../../../model/row';
import { readEpisodes } from '../../../services/library/episodes';
import { listEpisodes } from '../../../services/library/listings';
import { readSettings, writeSetting } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker } from '../../kit/jobs';
import type { Listing } from '../../listings/state/listings';
import { save } from '../../kit/saving';
import { currentGuide } from './guide';

type Named = Pick<Episode, 'id' | 'series'>;

export const useSeries = create<{ readonly next?: Listing; readonly repeats: readonly Repeat[] }>(() => ({
  repeats: [],
}));

/** The series’ other episodes, in library order. */
async function othersOf({ id, series }: Named): Promise<{ after: Listing[]; before: Listing[] }> {
  const all = (await listEpisodes(library)).filter((listing) => listing.series === series);
  const at = all.findIndex((listing) => listing.id === id);
  return { after: all.slice(at + 1), before: all.slice(0, Math.max(0, at)) };
}

/** Songs change from season to season, so the nearest episodes are enough. */
const SOURCES = 26;

export async function surveySeries(episode: Named, signal: AbortSignal): Promise<void> {
  useSeries.setState({ repeats: [] }, true);
  // A queue knows what comes next, and carries answers to repeats by itself.
  if (currentGuide()) return;
  const { after, before } = await othersOf(episode);
  if (signal.aborted) return;
  useSeries.setState({ next: [...after, ...before].find(({ rows }) => rows.doubtful > 0) ?? after.at(0) });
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

const SPOT_CHECK = 'spot-check/';

/** One setting a pair, by where it starts, so that a second look replaces the first and two people's tallies add up. */
export const recordSpotCheck = (episode: Named, { cue, from }: CuePiece, isRight: boolean): void =>
  save(() => writeSetting(library, `${SPOT_CHECK}${episode.id}/${from ? `${cue} ${from}` : cue}`, isRight));

export function useSpotChecks({ series }: Named): { checked: number; right: number; leastShare: number } | undefined {
  return useLibrary(
    async (library) => {
      const ids = new Set(
        (await listEpisodes(library)).filter((listing) => listing.series === series).map(({ id }) => id),
      );
      const verdicts = [...(await readSettings<boolean>(library, SPOT_CHECK))].filter(([key]) =>
        ids.has(key.split('/')[0]),
      );
      const right = verdicts.filter(([, isRight]) => isRight).length;
      return { checked: verdicts.length, right, leastShare: wilsonInterval(right, verdicts.length)[0] };
    },
    [series],
  );
}
