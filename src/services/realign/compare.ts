// What bringing an episode up to date would do to its pairs.
import { pairsOf } from '../../corpus/pairs';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import { countRows } from '../../model/summary';

export interface Comparison {
  /** Before, then after. */
  readonly pairs: Pair<number>;
  readonly doubts: Pair<number>;
  /** The pairs that only the former export has, and those that only the new one has. */
  readonly differing: Pair<number>;
  /** The first few of each. */
  readonly examples: Pair<readonly Pair<string>[]>;
}

const EXAMPLES = 5;

const exportedTexts = (episode: Episode): Pair<string>[] => pairsOf(episode).pairs.map(({ texts }) => texts);

function without(texts: readonly Pair<string>[], others: readonly Pair<string>[]): Pair<string>[] {
  const keys = new Set(others.map((pair) => pair.join('\t')));
  return texts.filter((pair) => !keys.has(pair.join('\t')));
}

export function compareEpisodes(before: Episode, after: Episode): Comparison {
  const [former, next] = [exportedTexts(before), exportedTexts(after)];
  const [gone, gained] = [without(former, next), without(next, former)];
  return {
    pairs: [former.length, next.length],
    doubts: [countRows(before.rows).doubtful, countRows(after.rows).doubtful],
    differing: [gone.length, gained.length],
    examples: [gone.slice(0, EXAMPLES), gained.slice(0, EXAMPLES)],
  };
}
