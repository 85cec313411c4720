// Most pairs are obvious. They are settled first, and the search weighs only the passages between them.
import type { Pair } from '../../model/pair';
import { likenessOf, overlapOf, startRun, type CueRun } from './run';
import type { TrackStats } from './track-stats';
import type { Utterance } from './unit';

/**
 * What two cues' overlap and likeness must add up to, less a weight times the intrusion of their neighbours. Of 18,000
 * such pairs in real episodes, the search would have chosen every one.
 */
const OBVIOUS = { least: 1, intrusionWeight: 3 };

/** Each side's items that may pair, in time order. */
export type Lanes = Pair<readonly number[]>;

const hasScreenToItself = ({ simultaneous, start, end, shown }: Utterance): boolean =>
  !simultaneous && start === shown.start && end === shown.end;

/** The share of a neighbour's time in which the cue opposite is shown. */
const intrusionOf = (neighbour: Utterance | undefined, { start, end }: Utterance): number =>
  neighbour ? (Math.min(neighbour.end, end) - Math.max(neighbour.start, start)) / (neighbour.end - neighbour.start) : 0;

/**
 * The settled pairs, and the passages that they leave. Cues with the very same times, as in a bilingual file, were paired
 * by whoever made the file: if they are no translation, that is a doubt about the pair and no reason to regroup.
 */
export function settlePairs(
  units: Pair<readonly Utterance[]>,
  lanes: Lanes,
  stats: TrackStats,
  isHasty: boolean,
): { pairs: Pair<CueRun>[]; passages: Lanes[] } {
  const left = lanes[0].map((item) => units[0][item]);
  const right = lanes[1].map((item) => units[1][item]);

  function settledPair(i: number, j: number): Pair<CueRun> | undefined {
    const overlap = overlapOf(left[i], right[j]);
    if (overlap <= 0 || !hasScreenToItself(left[i]) || !hasScreenToItself(right[j])) return undefined;
    const runs = [startRun(left[i], lanes[0][i]), startRun(right[j], lanes[1][j])] as const;
    if (overlap === 1) return runs;
    if (!isHasty || !stats.knowsMeaning) return undefined;
    const intrusion = Math.max(
      0,
      intrusionOf(left[i - 1], right[j]),
      intrusionOf(left[i + 1], right[j]),
      intrusionOf(right[j - 1], left[i]),
      intrusionOf(right[j + 1], left[i]),
    );
    const merit = overlap + likenessOf(runs[0], runs[1], stats) - OBVIOUS.intrusionWeight * intrusion;
    return merit > OBVIOUS.least ? runs : undefined;
  }

  const pairs: Pair<CueRun>[] = [];
  const passages: Lanes[] = [];
  let from = [0, 0];
  function endPassage(i: number, j: number): void {
    if (i > from[0] || j > from[1]) passages.push([lanes[0].slice(from[0], i), lanes[1].slice(from[1], j)]);
    from = [i + 1, j + 1];
  }
  for (let i = 0, j = 0; i < left.length && j < right.length;) {
    const pair = settledPair(i, j);
    if (pair) {
      pairs.push(pair);
      endPassage(i++, j++);
    } else if (left[i].end < right[j].end) i++;
    else j++;
  }
  endPassage(left.length, right.length);
  return { pairs, passages };
}
