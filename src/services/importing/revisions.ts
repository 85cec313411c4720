// A person's changes to an import's plan.
import type { PlanOptions, ProposedEpisode } from '../../importing';
import type { Pair } from '../../model/pair';
import type { Title } from '../../model/titles';

export type PlanEdit =
  | { readonly to: 'set'; readonly options: Pick<PlanOptions, 'languages' | 'threshold'> }
  | { readonly to: 'pair'; readonly files: Pair<number> }
  | { readonly to: 'pairAll'; readonly pairs: readonly Pair<number>[] }
  | { readonly to: 'leaveOut' | 'bringBack'; readonly files: readonly number[] }
  | { readonly to: 'redecode'; readonly file: number; readonly encoding: string };

export function reviseOptions(options: PlanOptions, revision: PlanEdit): PlanOptions {
  if (revision.to === 'redecode') return options;
  if (revision.to === 'set') return { ...options, ...revision.options };
  if (revision.to === 'pairAll')
    return revision.pairs.reduce((own, files) => reviseOptions(own, { to: 'pair', files }), options);
  const files = new Set(revision.files);
  const chosen = (options.chosen ?? []).filter((pair) => !pair.some((file) => files.has(file)));
  const withheld = (options.withheld ?? []).filter((file) => !files.has(file));
  return {
    ...options,
    chosen: revision.to === 'pair' ? [...chosen, revision.files] : chosen,
    withheld: revision.to === 'leaveOut' ? [...withheld, ...files] : withheld,
  };
}

/** Where an episode's right column comes from, when its left file is bilingual. */
export type Original = 'bilingual' | 'separate';

/** The files of the episodes that could change to `original`, as they would then be. */
export const pairsWith = (original: Original, episodes: readonly ProposedEpisode[]): Pair<number>[] =>
  episodes.flatMap(({ files: [left], otherOriginal }) =>
    otherOriginal !== undefined && (otherOriginal === left) === (original === 'bilingual')
      ? [[left, otherOriginal]]
      : [],
  );

/** The files of these episodes, less a right file that another translation shares. */
export function ownFiles(pairs: readonly Pair<number>[], episodes: readonly ProposedEpisode[]): number[] {
  const lefts = new Set(pairs.map(([left]) => left));
  const needed = new Set(episodes.flatMap(({ files: [left, right] }) => (lefts.has(left) ? [] : right)));
  return pairs.flatMap(([left, right]) => (needed.has(right) ? [left] : [left, right]));
}

/** A series or, with `name`, one of its episodes. */
export type Renaming = Pick<Title, 'series'> & Partial<Title>;
