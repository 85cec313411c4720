// The part of an import that is on the screen. Only this crosses to the page, so it is small at any size of import.
import { searchTest } from '../../base/text';
import type { Refusal } from '../../formats/containers';
import type { ImportBatch, ImportFile, Leftover, ImportPlan, ProposedEpisode } from '../../importing';
import type { TrackFacts } from '../../importing/file';
import { isCopy, isWithheld, type OutlineItem, type OutlineSeries } from '../../importing/outline';
import { languagesOfFiles } from '../../importing/pairing/languages';
import { bySide, type Pair } from '../../model/pair';
import type { ImportResult } from './align';
import { PAGE, type ReportFilter, type ReportQuery } from './query';
import { pairsWith, type Original } from './revisions';

export interface FileView extends Pick<ImportFile, 'id' | 'path' | 'encoding' | 'unreadable'> {
  readonly tracks: readonly ({ readonly language: string } & Pick<TrackFacts, 'dialogue' | 'converted'>)[];
}

export interface LeftoverView {
  readonly file: FileView;
  readonly why: Leftover['why'];
  /** The path of the file that the reason speaks of. */
  readonly other: string;
}

export interface EpisodeView {
  readonly proposal: ProposedEpisode;
  readonly files: Pair<FileView>;
  readonly result?: ImportResult;
}

export type RowView = (EpisodeView | LeftoverView) & { readonly copies: readonly LeftoverView[] };

/** How many items pass each filter, but for `copies`, which counts the files. */
export type Counts = Record<ReportFilter, number>;

export interface SeriesView {
  readonly series: string;
  readonly counts: Counts;
  /** How many of its episodes have a result. */
  readonly done: number;
  /** How many of its files were left out by hand. */
  readonly withheld: number;
  /** Where else some of its episodes could take their right column from. */
  readonly originals: readonly Original[];
  /** None while it is closed. */
  readonly rows: readonly RowView[];
  readonly moreRows: number;
}

export interface Report extends Pick<ImportPlan, 'languages' | 'threshold'> {
  readonly files: number;
  readonly documents: number;
  readonly languagesFound: readonly string[];
  readonly counts: Counts;
  /** Absent until storing has begun. */
  readonly results?: Record<ImportResult['is'] | 'waiting', number>;
  /** The first few files and episodes that failed, and how many did. */
  readonly failures: { readonly first: readonly Refusal[]; readonly count: number };
  readonly series: readonly SeriesView[];
  readonly moreSeries: number;
}

export interface Reported {
  readonly batch: ImportBatch;
  readonly plan: ImportPlan;
  readonly outline: readonly OutlineSeries[];
  readonly results?: readonly (ImportResult | undefined)[];
}

const MOST_FAILURES = 200;
const MOST_UNREADABLE_LINES = 200;

const PASSES: Record<ReportFilter, (item: OutlineItem) => boolean> = {
  all: () => true,
  decide: (item) => item.needsDecision,
  episodes: (item) => 'at' in item,
  unused: (item) => 'leftover' in item,
  copies: (item) => item.copies.length > 0,
};

const countItems = (items: readonly OutlineItem[]): Omit<Counts, 'copies'> => ({
  all: items.length,
  decide: items.filter(PASSES.decide).length,
  episodes: items.filter(PASSES.episodes).length,
  unused: items.filter(PASSES.unused).length,
});

export const viewFile = ({ id, path, encoding, unreadable, tracks }: ImportFile): FileView => ({
  id,
  path,
  encoding,
  unreadable: unreadable.slice(0, MOST_UNREADABLE_LINES),
  tracks: [...tracks].map(([language, { dialogue, converted }]) => ({ language, dialogue, converted })),
});

function countResults(results: NonNullable<Reported['results']>): Report['results'] {
  const counts = { added: 0, known: 0, deleted: 0, failed: 0, waiting: 0 };
  for (const result of results) counts[result?.is ?? 'waiting']++;
  return counts;
}

export function buildReport({ batch, plan, outline, results }: Reported, query: ReportQuery): Report {
  const { files, refused } = batch;
  const viewLeftover = ({ file, why, other = file }: Leftover): LeftoverView => ({
    file: viewFile(files[file]),
    why,
    other: files[other].path,
  });
  function viewItem(item: OutlineItem): RowView {
    const copies = item.copies.slice(0, PAGE).map(viewLeftover);
    if ('leftover' in item) return { ...viewLeftover(item.leftover), copies };
    const proposal = plan.episodes[item.at];
    const own = bySide((side) => viewFile(files[proposal.files[side]]));
    return { proposal, files: own, result: results?.[item.at], copies };
  }

  const matches = searchTest(query.search);
  const found = outline
    .map((own) => ({
      ...own,
      shown: own.items.filter((item) => PASSES[query.filter](item) && matches(item.searchText)),
    }))
    .filter(({ shown }) => shown.length);
  const startsOpen = found.length === 1 || found.reduce((sum, { shown }) => sum + shown.length, 0) <= PAGE;
  const series = found.slice(0, query.series).map(({ series: name, items, shown }): SeriesView => {
    const rows = shown.slice(0, query.rows.get(name) ?? (startsOpen ? PAGE : 0)).map(viewItem);
    const episodes = items.flatMap((item) => ('at' in item ? plan.episodes[item.at] : []));
    return {
      series: name,
      counts: { ...countItems(items), copies: items.reduce((sum, { copies }) => sum + copies.length, 0) },
      done: items.filter((item) => 'at' in item && results?.[item.at]).length,
      withheld: items.filter(isWithheld).length,
      originals: (['separate', 'bilingual'] as const).filter((original) => pairsWith(original, episodes).length),
      rows,
      moreRows: shown.length - rows.length,
    };
  });

  const unstored = (results ?? []).flatMap((result, at) =>
    result?.cause ? { path: files[plan.episodes[at].files[0]].path, cause: result.cause } : [],
  );
  return {
    languages: plan.languages,
    threshold: plan.threshold,
    files: files.length,
    documents: files.filter(({ timed }) => !timed).length,
    languagesFound: languagesOfFiles(files),
    counts: { ...countItems(outline.flatMap(({ items }) => items)), copies: plan.leftovers.filter(isCopy).length },
    results: results && countResults(results),
    failures: { first: [...unstored, ...refused].slice(0, MOST_FAILURES), count: unstored.length + refused.length },
    series,
    moreSeries: found.length - series.length,
  };
}
