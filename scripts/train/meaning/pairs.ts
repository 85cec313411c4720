// The pairs that the model of meaning learns from.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupsOf } from '../../../src/base/collections';
import type { Pair } from '../../../src/model/pair';

/** Pairs in the order in which they are spoken, Chinese first. */
export interface Episode {
  readonly series: string;
  readonly pairs: readonly Pair<string>[];
}

/** A table that names no episodes is cut into runs of this many pairs. */
const PAIRS_AN_EPISODE = 400;

/** Reads a TSV file, gzipped or not. Chinese and Japanese are its last columns; series and episode may be its first. */
export function readEpisodes(path: string): Episode[] {
  const bytes = readFileSync(path);
  const lines = new TextDecoder().decode(path.endsWith('.gz') ? gunzipSync(bytes) : bytes).split(/\r?\n/);
  const rows = lines.flatMap((line, index) => {
    const cells = line.split('\t');
    if (cells.length < 2) return [];
    const run = String(Math.floor(index / PAIRS_AN_EPISODE));
    const [series, episode] = cells.length >= 4 ? cells : [run, run];
    return { series: `${path} ${series}`, episode, texts: [cells.at(-2)!, cells.at(-1)!] as const };
  });
  return groupsOf(rows, ({ series, episode }) => `${series}\t${episode}`).map((group) => ({
    series: group[0].series,
    pairs: group.map(({ texts }) => texts),
  }));
}

/** Drops the pairs that a series has already had, so that its songs and catchphrases count once. */
export function withoutRepeats(episodes: readonly Episode[]): Episode[] {
  return groupsOf(episodes, ({ series }) => series).flatMap((ofSeries) => {
    const seen = new Set<string>();
    const isNew = (texts: Pair<string>): boolean => seen.size < seen.add(texts.join('\t')).size;
    return ofSeries.map(({ series, pairs }) => ({ series, pairs: pairs.filter(isNew) }));
  });
}
