// The library as a table: series that open to episodes, filtered and sorted.
import { groupBy } from '../../../base/collections';
import { foldText, searchTest } from '../../../base/text';
import { totalRows, type Summary } from '../../../model/summary';
import type { Listing } from '../../../services/library';
import { isOut, type HandOuts } from '../../../services/team/hand-outs';

/** In the order of the work, which is also that of sorting. */
const STATUSES = ['damaged', 'new', 'started', 'out', 'returned', 'done'] as const;

export type Status = (typeof STATUSES)[number];

/** What a line of the table says of an episode, or of a series' episodes together. */
export interface Overview {
  readonly episodes: readonly Listing[];
  readonly rows: Summary['rows'];
  /** Undefined until they are counted. */
  readonly pairs?: number;
  /** How many of the episodes are in each. */
  readonly statuses: ReadonlyMap<Status, number>;
  /** Those who have it or, where nobody does, those who last had it. */
  readonly people: readonly string[];
  readonly workedAt?: number;
}

export interface SeriesLine extends Overview {
  readonly series: string;
  readonly lines: readonly Overview[];
}

export type SortColumn = 'name' | 'pairs' | 'doubts' | 'status' | 'people' | 'workedAt';

export interface LibraryView {
  readonly query: string;
  readonly status?: Status | 'doubtful' | 'outdated';
  readonly person?: string;
  readonly sort?: { readonly by: SortColumn; readonly isDescending: boolean };
}

export interface Facts {
  readonly handOuts: HandOuts;
  readonly countPairs: (listings: readonly Listing[]) => number | undefined;
  readonly isOutdated: (listing: Listing) => boolean;
}

/** Release 0.1 recorded only the days of verdicts. */
const lastWork = ({ workedAt, days }: Listing): number | undefined =>
  workedAt ?? (Date.parse(Object.keys(days).sort().at(-1) ?? '') || undefined);

function statusOf(listing: Listing, handOuts: HandOuts): Status {
  const own = handOuts.get(listing.id) ?? [];
  if (listing.damaged) return 'damaged';
  if (own.some(isOut)) return 'out';
  if (!listing.rows.doubtful) return 'done';
  if (own.length) return 'returned';
  return lastWork(listing) ? 'started' : 'new';
}

function describe(episodes: readonly Listing[], { handOuts, countPairs }: Facts): Overview {
  const byStatus = groupBy(episodes, (listing) => statusOf(listing, handOuts));
  const all = episodes.flatMap(({ id }) => handOuts.get(id) ?? []);
  const current = all.some(isOut) ? all.filter(isOut) : all;
  return {
    episodes,
    rows: totalRows(episodes),
    pairs: countPairs(episodes),
    statuses: new Map(
      STATUSES.flatMap((status) => (byStatus.has(status) ? [[status, byStatus.get(status)!.length]] : [])),
    ),
    people: [...new Set(current.map(({ to }) => to))].sort(),
    workedAt: episodes.reduce((last, listing) => Math.max(last, lastWork(listing) ?? 0), 0) || undefined,
  };
}

function isShown(listing: Listing, { query, status, person }: LibraryView, { handOuts, isOutdated }: Facts): boolean {
  if (query && !searchTest(query)(foldText(`${listing.series} ${listing.name}`))) return false;
  if (person && !handOuts.get(listing.id)?.some(({ to }) => foldText(to) === foldText(person))) return false;
  if (status === 'doubtful') return listing.rows.doubtful > 0;
  if (status === 'outdated') return isOutdated(listing);
  return !status || statusOf(listing, handOuts) === status;
}

const SORT_KEYS: Record<Exclude<SortColumn, 'name'>, (line: Overview) => number | string> = {
  pairs: ({ pairs = 0 }) => pairs,
  doubts: ({ rows }) => rows.doubtful,
  status: ({ statuses }) => STATUSES.indexOf([...statuses.keys()][0]),
  // What nobody has comes last.
  people: ({ people }) => foldText(people.join()) || '\uffff',
  workedAt: ({ workedAt = 0 }) => workedAt,
};

/** `lines` are in library order, which settles ties. */
function sorted<Sorted extends Overview>(lines: readonly Sorted[], sort: LibraryView['sort']): readonly Sorted[] {
  if (!sort) return lines;
  if (sort.by === 'name') return sort.isDescending ? lines.toReversed() : lines;
  const [keyOf, sign] = [SORT_KEYS[sort.by], sort.isDescending ? -1 : 1];
  return lines.toSorted((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))));
}

/** A series would hide its worst episode, so by doubts the episodes are ranked across series. */
export const isFlat = (sort: LibraryView['sort']): boolean => sort?.by === 'doubts';

/** The table from top to bottom. */
export function linesOf(
  table: readonly SeriesLine[],
  sort: LibraryView['sort'],
  isOpen: (series: string) => boolean,
): readonly Overview[] {
  if (isFlat(sort))
    return sorted(
      table.flatMap(({ lines }) => lines),
      sort,
    );
  return table.flatMap((line) => (isOpen(line.series) ? [line, ...line.lines] : [line]));
}

/** A series' figures are those of the episodes that the view shows. */
export function tabulate(listings: readonly Listing[], view: LibraryView, facts: Facts): readonly SeriesLine[] {
  const shown = listings.filter((listing) => isShown(listing, view, facts));
  const bySeries = Array.from(
    groupBy(shown, ({ series }) => series),
    ([series, episodes]) => ({
      series,
      ...describe(episodes, facts),
      lines: sorted(
        episodes.map((listing) => describe([listing], facts)),
        view.sort,
      ),
    }),
  );
  return sorted(bySeries, view.sort);
}
