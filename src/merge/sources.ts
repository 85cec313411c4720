import type { Episode } from '../model/episode';
import { ranked } from './ranked';

type Sourced = Pick<Episode, 'sources'>;

export const sameFiles = (a: Sourced, b: Sourced): boolean =>
  a.sources.length === b.sources.length && a.sources.every(({ hash }, index) => hash === b.sources[index].hash);

/** Version 1 did not date a replacement, but its ledger grew by every row that the replacement moved. */
const recency = ({ sources, ledger = {} }: Episode): (number | string)[] => [
  Math.max(...sources.map(({ at = 0 }) => at)),
  Object.keys(ledger).length,
  sources.map(({ hash }) => hash).join(),
];

/** The files of the copy that had one replaced last. Where both have the same, our names for them are kept. */
export function joinSources(ours: Episode, theirs: Episode): Episode['sources'] {
  if (!sameFiles(ours, theirs)) return ranked([ours, theirs], recency)[0].sources;
  return ours.sources.map((source, index) => {
    const { at = 0 } = theirs.sources[index];
    return at > (source.at ?? 0) ? { ...source, at } : source;
  });
}
