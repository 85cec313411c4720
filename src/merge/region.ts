// Resolving a few rows again after an edit, so that an episode always shows what a merge of it would.
import { groupBy } from '../base/collections';
import { differences, rowsNotIn, type Patch } from '../model/change';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import { unmarked } from '../model/marks';
import { cuePiecesOf, REMAINDER, type Row } from '../model/row';
import { inCueOrder } from './order';
import { resolve } from './resolve';
import { bare, groupingOf, isClaim, rowOfPiece, suggestionsIn, workIn, type Work } from './work';

/** Changes to make before resolving. */
interface Revision {
  readonly removed?: ReadonlySet<string>;
  readonly added?: Work;
  readonly suggestions?: readonly Row[];
}

/** The episode with all that hangs together with `seeds` resolved again. Rows keep their places. */
export function resolveAround(episode: Episode, seeds: readonly Row[], revision: Revision = {}): Episode {
  const { removed = new Set(), added = new Map(), suggestions = [] } = revision;
  const { rows, others = [] } = episode;
  const coverage = new Coverage([...rows, ...others, ...seeds]);
  const region = new Set<Row>();
  for (const seed of seeds) if (!region.has(seed)) for (const row of coverage.connectedTo(seed)) region.add(row);
  // A row of typed text overlaps nothing.
  const typed = new Set(seeds.filter((row) => !cuePiecesOf(row).length).map((row) => groupingOf(episode, row)));
  const isInside = (row: Row): boolean => region.has(row) || (typed.size > 0 && typed.has(groupingOf(episode, row)));

  const standing = rows.filter(isInside);
  const work = new Map([...added, ...workIn(episode, [...others.filter(isInside), ...standing])]);
  for (const key of removed) work.delete(key);
  const cuesAlone = standing.flatMap(cuePiecesOf).map((piece) => rowOfPiece(unmarked(piece)));
  const groupings = standing.filter((row) => isClaim(row) && cuePiecesOf(row).length === row.cells.flat().length);
  const fallback = [...groupings, ...cuesAlone].map((row) => ({ cells: bare(row).cells, state: REMAINDER }));
  const resolved = resolve(episode, work, [...suggestions, ...suggestionsIn(standing)], fallback);

  const places = new Coverage(standing);
  const placeOf = (row: Row): Row | undefined =>
    places.overlapping(row).at(0) ?? standing.find((old) => groupingOf(episode, old) === groupingOf(episode, row));
  const placed = groupBy(inCueOrder(episode, resolved.rows), placeOf);
  return {
    ...episode,
    rows: [...rows.flatMap((row) => (isInside(row) ? (placed.get(row) ?? []) : row)), ...(placed.get(undefined) ?? [])],
    others: [...others.filter((row) => !isInside(row)), ...resolved.others],
  };
}

/** The patch that turns an episode's rows and others into those of `next`. */
export function patchBetween(episode: Episode, next: Episode): Patch {
  const [former, present] = [episode.others ?? [], next.others ?? []];
  const [before, after] = former === present ? [[], []] : [rowsNotIn(present, former), rowsNotIn(former, present)];
  return {
    splices: differences(episode.rows, next.rows),
    others: before.length || after.length ? { before, after } : undefined,
  };
}
