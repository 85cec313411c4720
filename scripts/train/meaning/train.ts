import { seeded, shuffled } from '../../../src/base/random';
import type { NetworksFile } from '../../../src/meaning/model';
import { VectorTable } from '../../../src/meaning/table';
import { examplesOf, lookalikesOf } from './examples';
import { fitNetworks } from './networks';
import { withoutRepeats, type Episode } from './pairs';
import { assignSlots } from './slots';
import { fitVectors } from './vectors';

export interface Settings {
  readonly slots: number;
  readonly epochs: number;
  readonly seed: number;
  readonly log: (line: string) => void;
}

/** The share of the series that the vectors never see, on which the networks are fitted. */
const HELD_OUT = 1 / 16;

export function trainMeaning(
  corpus: readonly Episode[],
  { slots, epochs, seed, log }: Settings,
): { table: VectorTable; networks: NetworksFile } {
  const random = seeded(seed);
  const episodes = withoutRepeats(corpus);
  const series = shuffled([...new Set(episodes.map((episode) => episode.series))], random);
  if (series.length < 2) throw new Error('Training needs at least two series, or 800 pairs.');
  const held = new Set(series.slice(0, Math.ceil(HELD_OUT * series.length)));
  const forVectors = episodes.filter((episode) => !held.has(episode.series));
  const forNetworks = episodes.filter((episode) => held.has(episode.series));
  const checkBytes = assignSlots(forVectors, slots);
  const table = VectorTable.quantise(checkBytes, fitVectors(forVectors, checkBytes, { epochs, random, log }));
  const examples = [...examplesOf(forNetworks, random), ...lookalikesOf(forNetworks, table, random)];
  return { table, networks: fitNetworks(table, examples, random) };
}
