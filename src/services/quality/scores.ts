// The library's scores, for choosing a threshold. They are held as a few numbers a pair, and texts are read
// again only for the pairs that are shown.
import { groupBy } from '../../base/collections';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { seeded, shuffled } from '../../base/random';
import { bookmarkOf, languagePairOf } from '../../corpus/batch';
import { FLAGS, keysIn } from '../../corpus/build/columns';
import { PairFilter } from '../../corpus/build/filter';
import type { Example } from '../../corpus/build/stats';
import { KeySet, pairKeyFor } from '../../corpus/keys';
import { emptySpread, LEVELS, levelOf, stepOf, STEPS, type Spread } from '../../corpus/levels';
import type { Settings } from '../../corpus/settings';
import { titleOf } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { REASONS, type Reason } from '../../score';
import { batchesOf } from '../corpus/batches';
import { examineLibrary } from '../corpus/examined';
import { readGivenScores } from '../corpus/scores';
import type { Library } from '../library';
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
  /** Of each pair once, and of `all` with their repeats, as a build counts what it removes. */
  readonly spread: Spread;
  readonly all: Spread;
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
  { languages, settings }: Scoring,
  onProgress?: OnProgress,
  threads?: Threads,
): Promise<Map<string, Scores>> {
  const given = await readGivenScores(library, languagePairOf(languages));
  const episodes = new Map<string, Scores>();
  let filter: PairFilter | undefined;
  for await (const batch of examineLibrary(library, languages, settings, onProgress, threads)) {
    filter ??= new PairFilter(batch.languages, { ...settings, minScore: 0 }, given);
    const { columns, places, steps } = filter.run(batch);
    const pairKey = pairKeyFor(batch.languages);
    const kept = [...places.keys()].filter(
      (at) => at < places.length - steps.length && !(columns.flags[at] & FLAGS.equivalent),
    );
    episodes.set(batch.head.id!, {
      rows: new Uint32Array(kept.map((at) => columns.rows[at])),
      keys: new Float64Array(kept.map((at) => pairKey(keysIn(columns, at)))),
      scores: new Float64Array(kept.map((at) => columns.scores[at])),
      own: new Float32Array(kept.map((at) => batch.columns.scores[places[at]])),
      reasons: new Int8Array(kept.map((at) => columns.reasons[at])),
      checked: new Uint8Array(kept.map((at) => (columns.flags[at] & FLAGS.checked ? 1 : 0))),
    });
  }
  return episodes;
}

function tally(spread: Spread, { checked, scores, own }: Scores, at: number): void {
  const counts = spread[checked[at] ? 'checked' : 'unchecked'][stepOf(scores[at])];
  counts.pairs++;
  counts.good += own[at];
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
  const [spread, all] = [emptySpread(), emptySpread()];
  for (const of of episodes.values()) for (let at = 0; at < of.rows.length; at++) tally(all, of, at);
  const best = Array.from({ length: LEVELS }, (): (Spot & { rank: number })[] => []);
  for (const spot of distinct(inTurn)) {
    const { id, of, at } = spot;
    const step = stepOf(of.scores[at]);
    tally(spread, of, at);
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
  return { spread, all, examples, test: await readTestProgress(library, scoring.languages) };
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
