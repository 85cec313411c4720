import { addTo } from '../../../base/collections';
import type { Listing } from '../../listings/state/listings';

type NameOf = (by: string) => string;

export interface PersonProgress {
  readonly name: string;
  readonly episodes: number;
  readonly decisions: number;
}

/** By name, since one person may have worked in several browsers. */
export function progressByPerson(listings: readonly Listing[], nameOf: NameOf): PersonProgress[] {
  const shares = new Map<string, { id: string; count: number }[]>();
  for (const { id, people } of listings)
    for (const [by, count] of Object.entries(people)) addTo(shares, nameOf(by), { id, count });
  return [...shares].map(([name, own]) => ({
    name,
    episodes: new Set(own.map(({ id }) => id)).size,
    decisions: own.reduce((sum, { count }) => sum + count, 0),
  }));
}
