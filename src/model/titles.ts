// The one rule for names. Letter case and width do not count, and a series has one episode of a name in two languages.
import { foldText } from '../base/text';
import type { Episode } from './episode';

export type Title = Pick<Episode, 'series' | 'name'>;

type Titled = Title & Partial<Pick<Episode, 'languages'>>;

const keyOf = ({ series, name, languages }: Titled): string =>
  [foldText(series), foldText(name), ...(languages?.toSorted() ?? [])].join('\n');

/** How these episodes spell a series' name, if any is in it. */
export const spellingIn = (episodes: readonly Title[], series: string): string | undefined =>
  episodes.find((episode) => foldText(episode.series) === foldText(series))?.series;

/** One of `others` that has a title which is wanted. */
export function findHolder(others: readonly Titled[], wanted: readonly Titled[]): Title | undefined {
  const keys = new Set(wanted.map(keyOf));
  return others.find((other) => keys.has(keyOf(other)));
}

/** Gives a function that adds " (2)" to a name that is taken, and takes the result. */
export function uniqueNames(taken: readonly Titled[] = []): (wanted: Titled) => string {
  const used = new Set(taken.map(keyOf));
  return ({ series, name: wanted, languages }) => {
    let name = wanted;
    for (let count = 2; used.has(keyOf({ series, name, languages })); count++) name = `${wanted} (${count})`;
    used.add(keyOf({ series, name, languages }));
    return name;
  };
}
