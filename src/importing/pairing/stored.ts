// The library may hold an episode from another release: in the other script, or saved in another encoding or format.
import type { Episode } from '../../model/episode';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Summary } from '../../model/summary';
import { areCopies, fingerprintOf, type Fingerprint } from './duplicates';

/** Only this many stored episodes are read for each new one, however large the library. */
const SHORTLIST = 24;

const printsOf = ({ tracks, languages }: Episode): Pair<Fingerprint> =>
  bySide((side) => fingerprintOf(tracks[side], languages[side]));

const numberIn = (name: string): string => (/^(S\d+E)?[\d.]+$/.test(name) ? name.replace(/^S\d+E/, '') : '');

/** Gives a function that finds the id of the stored episode that says the same as a new one on both sides. */
export function originalsAmong(
  library: readonly Summary[],
  read: (ids: string[]) => AsyncIterable<Episode>,
): (episode: Episode) => Promise<string | undefined> {
  const prints = new Map<string, Pair<Fingerprint>>();
  return async (episode) => {
    /** A copy shares a file or a name, or else has nearly as many rows. */
    function distance({ sources, series, name, rows }: Summary): number {
      const sharesFile = sources.some(({ hash }) => episode.sources.some((source) => source.hash === hash));
      if (sharesFile || (series === episode.series && name === episode.name)) return -1;
      return Math.abs(Object.values(rows).reduce((sum, count) => sum + count) - episode.rows.length);
    }
    const shortlist = library
      .filter(({ languages }) => languages.join() === episode.languages.join())
      .map((summary) => ({ ...summary, away: distance(summary) }))
      .filter(({ away }) => away <= episode.rows.length / 4)
      .sort((a, b) => a.away - b.away)
      .slice(0, SHORTLIST);
    if (!shortlist.length) return undefined;

    const unread = shortlist.map(({ id }) => id).filter((id) => !prints.has(id));
    for await (const stored of read(unread)) prints.set(stored.id, printsOf(stored));
    const own = printsOf(episode);
    const isOriginal = ({ id, name }: Summary): boolean =>
      prints.has(id) &&
      SIDES.every((side) => areCopies([own[side], prints.get(id)![side]], [numberIn(episode.name), numberIn(name)]));
    return shortlist.find(isOriginal)?.id;
  };
}
