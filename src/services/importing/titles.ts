// The titles of an import's episodes. Once one is stored, its title is the library's.
import { Problem } from '../../base/errors';
import type { ImportFile, ImportPlan, ProposedEpisode } from '../../importing';
import { sortProposals } from '../../importing/plan';
import { findHolder, spellingIn, uniqueNames, type Title } from '../../model/titles';
import type { Library, Listing } from '../library';
import { listEpisodes } from '../library/listings';
import { messages } from '../library/messages';
import { renameEpisodes } from '../library/rename';
import type { ImportResult } from './align';
import { ownFiles, type Renaming } from './revisions';

/** One for each of a plan's episodes, from when storing begins. */
export type Results = readonly (ImportResult | undefined)[] | undefined;

function storedAs(listings: readonly Listing[], plan: ImportPlan, results: Results): Map<ProposedEpisode, Listing> {
  const byId = new Map(listings.map((listing) => [listing.id, listing]));
  return new Map(
    plan.episodes.flatMap((own, at) => {
      const result = results?.[at];
      const listing = result && !result.isCopy && byId.get(result.id);
      return listing ? [[own, listing] as const] : [];
    }),
  );
}

export class ImportTitles {
  /** By file, so that a title outlasts a change to one of an episode's two files. */
  private readonly given = new Map<number, Partial<Title>>();

  constructor(private readonly library: Library) {}

  applyTo(plan: ImportPlan): ImportPlan {
    const { given } = this;
    if (!given.size) return plan;
    const unique = uniqueNames();
    const episodes = plan.episodes.map((proposal) => {
      const { series, name } = { ...proposal, ...(given.get(proposal.files[0]) ?? given.get(proposal.files[1])) };
      return { ...proposal, series, name: unique({ series, name }) };
    });
    return { ...plan, episodes: sortProposals(episodes) };
  }

  /** Takes up what has been renamed elsewhere. */
  async followLibrary(plan: ImportPlan, results: Results): Promise<void> {
    if (!results) return;
    for (const [own, { series, name }] of storedAs(await listEpisodes(this.library), plan, results)) {
      if (series !== own.series) this.give(plan, [own], { series });
      if (name !== own.name) this.give(plan, [own], { name });
    }
  }

  /** `from` is as the plan has it. Only what the person changed is applied, in the library too. */
  async rename(
    plan: ImportPlan,
    results: Results,
    files: readonly ImportFile[],
    from: Renaming,
    wanted: Renaming,
  ): Promise<void> {
    const { episodes, languages } = plan;
    const listings = await listEpisodes(this.library);
    const stored = storedAs(listings, plan, results);
    const titleOf = (own: ProposedEpisode) => ({ ...(stored.get(own) ?? own), languages });
    const meant = new Set(
      episodes.filter(({ series, name }) => series === from.series && name === (from.name ?? name)),
    );
    const ids = [...meant].flatMap((own) => stored.get(own)?.id ?? []);

    // An episode that is being imported again does not clash with itself.
    const hashes = new Set([...meant].flatMap((own) => (stored.has(own) ? [] : own.files.map((id) => files[id].hash))));
    const others = [
      ...listings.filter((listing) => !ids.includes(listing.id) && !listing.hashes.every((hash) => hashes.has(hash))),
      ...episodes.filter((own) => !meant.has(own)).map(titleOf),
    ];
    const to = {
      ...(wanted.series !== from.series && { series: spellingIn(others, wanted.series) ?? wanted.series }),
      ...(wanted.name && wanted.name !== from.name && { name: wanted.name }),
    };
    if (!to.series && !to.name) return;
    const holder = findHolder(
      others,
      [...meant].map((own) => ({ ...titleOf(own), ...to })),
    );
    if (holder) throw new Problem(messages.nameTaken(holder.series, holder.name));

    const series = listings.find(({ id }) => id === ids[0])?.series;
    if (series !== undefined) await renameEpisodes(this.library, ids, series, { series, ...to });
    this.give(plan, [...meant], to);
  }

  private give({ episodes }: ImportPlan, meant: readonly ProposedEpisode[], title: Partial<Title>): void {
    const pairs = meant.map(({ files }) => files);
    for (const file of ownFiles(pairs, episodes)) this.given.set(file, { ...this.given.get(file), ...title });
  }
}
