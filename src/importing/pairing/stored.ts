// The library may hold an episode from another release: in the other script, or saved in another encoding or format.
import { addTo } from '../../base/collections';
import { partitionPoint } from '../../base/search';
import type { Episode } from '../../model/episode';
import { bySide, type Pair, type Side } from '../../model/pair';
import type { Summary } from '../../model/summary';
import type { Fingerprint } from '../file';
import { seriesKey } from '../names';
import { areCopies, fingerprintOf, shareWording } from './duplicates';
import { LEAST_ORDER, listTerms, orderScores } from './partners';
import { parseEpisodeName } from './titles';

/** Besides those that share a file or a name, only this many stored episodes are read for each new one. */
const NEAREST_IN_SIZE = 16;
/** A copy's count of rows differs by less than this share. */
const SIZE_TOLERANCE = 0.25;

const printsOf = ({ tracks, languages }: Episode): Pair<Fingerprint> =>
  bySide((side) => fingerprintOf(tracks[side], languages[side]));

const numberIn = (name: string): string => /^[\d.]+(?= \(|$)/.exec(parseEpisodeName(name).episode)?.[0] ?? '';

const cluesOf = ({ sources, series, name }: Episode | Summary): string[] => [
  ...sources.map(({ hash }) => hash),
  `${seriesKey(series)} ${numberIn(name) || name}`,
];

const fileOf = (sources: Episode['sources'], side: Side): string | undefined => (sources[side] ?? sources[0])?.hash;

const sizeOf = ({ rows }: Summary): number => Object.values(rows).reduce((sum, count) => sum + count, 0);

/** Whether the right columns are subtitles of the same speech, as broadcast and streaming captions are. */
function shareSpeech(a: Episode, b: Episode): boolean {
  const [own, other] = [a, b].map(({ tracks, languages }) => listTerms(tracks[1], languages[1]));
  return Boolean(a.tracks[1][0]?.time) && orderScores(own, [other])[0] >= LEAST_ORDER.oneLanguage;
}

/** Episodes with different numbers may say much the same, as a series of drills does. */
const isRevision = (a: Episode, b: Episode): boolean =>
  numberIn(a.name) === numberIn(b.name) && shareWording([a.tracks[0], b.tracks[0]], a.languages[0]);

type Printed = Pick<Summary, 'name' | 'sources'> & { readonly prints: Pair<Fingerprint> };

const withPrints = (episode: Episode): Printed => ({
  name: episode.name,
  sources: episode.sources,
  prints: printsOf(episode),
});

/** One file is the same side however much of it a person's styles have set aside. */
const areCopiesOn = (side: Side, a: Printed, b: Printed): boolean =>
  fileOf(a.sources, side) === fileOf(b.sources, side) ||
  areCopies([a.prints[side], b.prints[side]], [numberIn(a.name), numberIn(b.name)]);

/** Whether two episodes in the same languages are the same translation of the same original. */
export function areReleasesOfOne(a: Episode, b: Episode): boolean {
  const [own, other] = [a, b].map(withPrints);
  return areCopiesOn(0, own, other) && (areCopiesOn(1, own, other) || shareSpeech(a, b));
}

/** Gives a function that finds the id of the stored episode that is the same translation of the same original. */
export function originalsAmong(
  library: readonly Summary[],
  read: (ids: string[]) => AsyncIterable<Episode>,
): (episode: Episode) => Promise<string | undefined> {
  const byClue = new Map<string, Summary[]>();
  for (const summary of library) for (const clue of cluesOf(summary)) addTo(byClue, clue, summary);
  const bySize = library.map((summary) => ({ summary, size: sizeOf(summary) })).sort((a, b) => a.size - b.size);
  const printed = new Map<string, Printed>();

  function nearestInSize(size: number): Summary[] {
    const middle = partitionPoint(bySize.length, (at) => bySize[at].size < size);
    const gap = (other: { size: number }) => Math.abs(other.size - size);
    const near = bySize.slice(Math.max(0, middle - NEAREST_IN_SIZE), middle + NEAREST_IN_SIZE);
    const nearest = near.sort((a, b) => gap(a) - gap(b)).slice(0, NEAREST_IN_SIZE);
    return nearest.filter((other) => gap(other) <= SIZE_TOLERANCE * size).map(({ summary }) => summary);
  }

  return async (episode) => {
    const likely = new Set([
      ...cluesOf(episode).flatMap((clue) => byClue.get(clue) ?? []),
      ...nearestInSize(episode.rows.length),
    ]);
    const shortlist = [...likely].filter(({ languages }) => languages.join() === episode.languages.join());
    if (!shortlist.length) return undefined;

    const unread = shortlist.map(({ id }) => id).filter((id) => !printed.has(id));
    for await (const stored of read(unread)) printed.set(stored.id, withPrints(stored));
    const own = withPrints(episode);
    const isCopyOn = (side: Side, { id }: Summary): boolean =>
      printed.has(id) && areCopiesOn(side, own, printed.get(id)!);
    const sameOnLeft = shortlist.filter((summary) => isCopyOn(0, summary));
    const copy = sameOnLeft.find((summary) => isCopyOn(1, summary));
    if (copy) return copy.id;
    const sameOnRight = shortlist.filter((summary) => isCopyOn(1, summary));
    for await (const stored of read(sameOnLeft.map(({ id }) => id))) if (shareSpeech(episode, stored)) return stored.id;
    for await (const stored of read(sameOnRight.map(({ id }) => id))) if (isRevision(episode, stored)) return stored.id;
    return undefined;
  };
}
