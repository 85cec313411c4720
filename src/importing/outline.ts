// A plan as people read it: by series, with each copy folded under the file that stands for it.
import { addTo, groupBy } from '../base/collections';
import { foldText } from '../base/text';
import { folderOf, type ImportFile } from './file';
import { fileNameOf, naturalOrder, spellingKey } from './names';
import type { Leftover } from './pairing/leftovers';
import type { ImportPlan, ProposedEpisode } from './plan';

interface Common {
  /** Files that are left over because they hold the same episode. */
  readonly copies: readonly Leftover[];
  readonly needsDecision: boolean;
  /** Its names and paths, in the form that `foldText` gives. */
  readonly searchText: string;
}

export type OutlineItem = Common & ({ readonly at: number } | { readonly leftover: Leftover });

export interface OutlineSeries {
  readonly series: string;
  readonly items: readonly OutlineItem[];
}

export const isCopy = ({ why }: Leftover): boolean => why === 'duplicate' || why === 'covered';

export const isWithheld = (item: OutlineItem): boolean => 'leftover' in item && item.leftover.why === 'withheld';

const isUnconfirmed = ({ basis, verdict, similarity }: ProposedEpisode): boolean =>
  verdict !== 'same' && basis !== 'hand' && similarity === undefined;

/** Series that need a decision come first, and those with no episode last. So do a series' own items. */
export function outlinePlan(files: readonly ImportFile[], { episodes, leftovers }: ImportPlan): OutlineSeries[] {
  const copiesByFile = groupBy(leftovers.filter(isCopy), ({ other }) => other);
  const copiesOf = (id: number): Leftover[] =>
    (copiesByFile.get(id) ?? []).flatMap((copy) => [copy, ...copiesOf(copy.file)]);
  function describe(ids: readonly number[], title = '') {
    const copies = ids.flatMap(copiesOf);
    const all = [...ids, ...copies.map(({ file }) => file)].map((id) => files[id]);
    return { all, copies, searchText: foldText([title, ...all.map(({ path }) => path)].join('\n')) };
  }

  const bySeries = new Map<string, OutlineItem[]>();
  /** For each way that files spell a series, its name in the outline. */
  const spellings = new Map<string, string>();
  for (const [at, proposal] of episodes.entries()) {
    const { all, ...described } = describe([...new Set(proposal.files)], `${proposal.series} ${proposal.name}`);
    addTo(bySeries, proposal.series, { at, ...described, needsDecision: isUnconfirmed(proposal) });
    for (const file of all) if (!spellings.has(groupKey(file))) spellings.set(groupKey(file), proposal.series);
  }

  const withEpisodes = new Set(bySeries.keys());
  const inOrder = leftovers.filter((leftover) => !isCopy(leftover));
  for (const leftover of inOrder.sort((a, b) => naturalOrder(files[a.file].path, files[b.file].path))) {
    const file = files[leftover.file];
    if (!spellings.has(groupKey(file)))
      spellings.set(groupKey(file), file.naming.series || folderOf(file) || fileNameOf(file.path));
    const series = spellings.get(groupKey(file))!;
    const { why } = leftover;
    // A file with no partner is a gap in a series that has episodes. In any other, there is nothing to pair it with.
    const needsDecision = why === 'different' || why === 'garbled' || (why === 'alone' && withEpisodes.has(series));
    const { copies, searchText } = describe([file.id], series);
    addTo(bySeries, series, { leftover, copies, searchText, needsDecision });
  }

  const rankOf = ({ series, items }: OutlineSeries) => (items[0].needsDecision ? 0 : withEpisodes.has(series) ? 1 : 2);
  return [...bySeries]
    .map(([series, items]) => ({
      series,
      items: items.sort((a, b) => Number(b.needsDecision) - Number(a.needsDecision)),
    }))
    .sort((a, b) => rankOf(a) - rankOf(b) || naturalOrder(a.series, b.series));
}

const groupKey = (file: ImportFile): string => spellingKey(file.naming.series) || folderOf(file);
