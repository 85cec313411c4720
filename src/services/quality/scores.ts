// The library's scores, for choosing a threshold. Each episode's are cached as a few numbers a pair, and texts are read
// again only for the pairs that are shown.
import { groupBy } from '../../base/collections';
import { digest } from '../../base/hash';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { seeded, shuffled } from '../../base/random';
import { bookmarkOf, languagePairOf } from '../../corpus/batch';
import { PairFilter } from '../../corpus/build/filter';
import type { Example } from '../../corpus/build/stats';
import { KeySet, pairKeyFor } from '../../corpus/keys';
import { emptySpread, forScoring, LEVELS, levelOf, stepOf, STEPS, type Spread } from '../../corpus/levels';
import { scoreAhead } from '../../corpus/scores';
import type { Settings } from '../../corpus/settings';
import { titleOf } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { loadScoring, REASONS, type Reason } from '../../score';
import { batchesOf, idsIn } from '../corpus/batches';
import { readGivenScores } from '../corpus/scores';
import type { Library } from '../library';
import { clearScan, updateScan } from '../library/scan';
import { readTestProgress, type TestProgress } from './test-set';

/** An episode's pairs that pass the build's other steps. Each array has a number for each pair. */
interface Scores {
  readonly rows: Uint32Array;
  readonly keys: Float64Array;
  readonly scores: Float64Array;
  readonly own: Float32Array;
  /** Indexes into `REASONS`, or -1. */
  readonly reasons: Int8Array;
  readonly checked: Uint8Array;
}

/** A pair of an episode, by its index in the arrays. */
interface Spot {
  readonly id: string;
  readonly of: Scores;
  readonly at: number;
}

export interface ScoredPair extends Example {
  readonly score: number;
  readonly reason?: Reason;
  readonly isChecked: boolean;
}

export interface ScoreSurvey {
  readonly spread: Spread;
  /** Some pairs of each level. */
  readonly examples: readonly (readonly ScoredPair[])[];
  readonly test: TestProgress | null;
}

export interface Scoring {
  readonly languages: Pair<string>;
  readonly settings: Settings;
}

const EXAMPLES = 8;
/** Examples come from this many episodes, and from others only where those have too few. */
const EXAMPLE_EPISODES = 24;
/** About an hour's work. */
const NEAR = 300;

async function scanScores(
  library: Library,
  { languages, settings: chosen }: Scoring,
  onProgress?: OnProgress,
  threads?: Threads,
): Promise<Map<string, Scores>> {
  const [pair, settings] = [languagePairOf(languages), forScoring(chosen)];
  const given = await readGivenScores(library, pair);
  const basis = await digest(JSON.stringify([settings, given?.sha256]));
  const name = `scores/${pair}/${basis}` as const;
  await clearScan(library, `scores/${pair}`, name);
  const pairKey = pairKeyFor(languages);
  return updateScan(library, name, await idsIn(library, languages), async function* (ids) {
    await loadScoring(languages);
    const filter = new PairFilter(languages, settings, given);
    for await (const scored of scoreAhead(batchesOf(library, ids, languages, settings, onProgress), threads)) {
      const { kept } = filter.run(scored);
      const checked = new Set(scored.batch.pairs.flatMap((one) => (one.checked ? one.row : [])));
      const scores: Scores = {
        rows: Uint32Array.from(kept, ({ row }) => row),
        keys: Float64Array.from(kept, ({ keys }) => pairKey(keys)),
        scores: Float64Array.from(kept, ({ score }) => score),
        own: Float32Array.from(kept, ({ own }) => own),
        reasons: Int8Array.from(kept, ({ reason }) => (reason ? REASONS.indexOf(reason) : -1)),
        checked: Uint8Array.from(kept, ({ row }) => Number(checked.has(row))),
      };
      yield [scored.batch.id!, scores] as [string, Scores];
    }
  });
}

/** Each pair once, as the copy that the highest threshold keeps. */
function* distinct(episodes: readonly (readonly [string, Scores])[]): Generator<Spot> {
  const bySafety = Array.from({ length: STEPS + 2 }, (): number[] => []);
  episodes.forEach(([, { scores, checked }], episode) =>
    scores.forEach((score, at) => bySafety[checked[at] ? STEPS + 1 : stepOf(score)].push(episode, at)),
  );
  const seen = new KeySet();
  for (const numbers of bySafety.toReversed()) {
    for (let next = 0; next < numbers.length; next += 2) {
      const [[id, of], at] = [episodes[numbers[next]], numbers[next + 1]];
      if (seen.add(of.keys[at])) yield { id, of, at };
    }
  }
}

async function readPairs(
  library: Library,
  { languages, settings }: Scoring,
  spots: readonly Spot[],
  onProgress?: OnProgress,
): Promise<ScoredPair[]> {
  const byEpisode = groupBy(spots, ({ id }) => id);
  const read: ScoredPair[] = [];
  for await (const batch of batchesOf(library, [...byEpisode.keys()], languages, settings, onProgress)) {
    for (const { of, at } of byEpisode.get(batch.id!)!) {
      // Another tab may have just edited the episode.
      const pair = batch.pairs.find(({ row }) => row === of.rows[at]);
      if (!pair) continue;
      const place = { bookmark: bookmarkOf(batch, pair), episode: titleOf(batch), row: pair.row };
      const [score, reason, isChecked] = [of.scores[at], REASONS[of.reasons[at]], of.checked[at] === 1];
      read.push({ ...place, texts: pair.texts, score, reason, isChecked });
    }
  }
  return read;
}

export async function surveyScores(
  library: Library,
  scoring: Scoring,
  onProgress?: OnProgress,
  threads?: Threads,
): Promise<ScoreSurvey> {
  const episodes = await scanScores(library, scoring, onProgress, threads);
  const inTurn = shuffled([...episodes], seeded(1));
  const turns = new Map(inTurn.map(([id], turn) => [id, Math.max(0, turn - EXAMPLE_EPISODES)]));
  const spread = emptySpread();
  const best = Array.from({ length: LEVELS }, (): (Spot & { rank: number })[] => []);
  for (const spot of distinct(inTurn)) {
    const { id, of, at } = spot;
    const step = stepOf(of.scores[at]);
    const tally = spread[of.checked[at] ? 'checked' : 'unchecked'][step];
    tally.pairs++;
    tally.good += of.own[at];
    // A key is as good as a random number, and an edit elsewhere leaves it as it is.
    const rank = turns.get(id)! + (Math.abs(of.keys[at]) % 2 ** 20) / 2 ** 20;
    const level = best[levelOf(step)];
    if (rank >= (level[EXAMPLES - 1]?.rank ?? Infinity)) continue;
    level.push({ ...spot, rank });
    level.sort((a, b) => a.rank - b.rank).splice(EXAMPLES);
  }
  const pairs = (await readPairs(library, scoring, best.flat())).sort((a, b) => a.score - b.score);
  const byLevel = groupBy(pairs, ({ score }) => levelOf(stepOf(score)));
  const examples = best.map((_, level) => byLevel.get(level) ?? []);
  return { spread, examples, test: await readTestProgress(library, scoring.languages) };
}

/** The unchecked pairs whose scores are nearest to the threshold, on either side. There a verdict most often changes the corpus. */
export async function listNearThreshold(
  library: Library,
  scoring: Scoring,
  threshold: number,
  onProgress?: OnProgress,
): Promise<ScoredPair[]> {
  const episodes = await scanScores(library, scoring, onProgress);
  const distance = ({ of, at }: Spot): number => Math.abs(of.scores[at] - threshold);
  const nearest = (spots: Spot[]): Spot[] => spots.sort((a, b) => distance(a) - distance(b)).slice(0, NEAR);
  let near: Spot[] = [];
  for (const spot of distinct([...episodes]))
    if (!spot.of.checked[spot.at] && near.push(spot) > 8 * NEAR) near = nearest(near);
  return readPairs(library, scoring, nearest(near), onProgress);
}
