import { meaningFor, type Meaning } from '../../meaning';
import type { ClockMap } from '../../model/clock';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Pieces, Texts } from '../aligner';
import type { Lattice } from '../lattice/lattice';
import type { Tokens } from '../tokens';
import { findPairs, isPromising, type Candidate } from './candidates';
import { buildCoverGraph } from './cover';
import { embedderFor } from './embeddings';
import { featureWriter } from './features';
import { startRun } from './run';
import { settlePairs } from './settled';
import { surroundingsFinder, type Surroundings } from './surroundings';
import { measureTracks, type TrackStats } from './track-stats';
import type { Utterance } from './unit';
import { buildUnits, byCutThenStart, partOf } from './units';

/** An episode on one clock, ready to be aligned in whole or in part. */
export interface PreparedTracks {
  readonly stats: TrackStats;
  readonly rarity: readonly number[];
  readonly meaning?: Meaning;
  /** One for each cue. */
  readonly units: Pair<readonly Utterance[]>;
  unitsFor(pieces: Pieces): Pair<Utterance[]>;
}

export function prepareTracks(texts: Texts, tokens: Tokens, clock: ClockMap): PreparedTracks {
  const meaning = meaningFor(texts.languages, texts.known);
  const embed = meaning && embedderFor(meaning);
  const whole = buildUnits(texts, tokens, clock, embed);
  return {
    stats: measureTracks(whole, texts.languages),
    rarity: tokens.rarity,
    meaning,
    units: whole,
    unitsFor: (pieces) =>
      bySide((side) => pieces[side].map((piece) => partOf(whole[side][piece.cue], piece, texts, tokens, embed))),
  };
}

/**
 * Dialogue and lyrics are queued apart and share no candidate, so a song never pairs with the speech under it.
 * `isHasty` is as in `Aligner.weigh`.
 */
export function timedLattice(
  { stats, rarity }: PreparedTracks,
  units: Pair<readonly Utterance[]>,
  isHasty = false,
): Lattice {
  let queue: (readonly [Side, number])[] = [];
  const contested: Candidate[] = [];
  const settled: Candidate[] = [];
  const surroundings = bySide((side) => Array<Surroundings>(units[side].length));
  for (const lyric of [false, true]) {
    const lanes = bySide((side) =>
      [...units[side].keys()]
        .filter((item) => units[side][item].lyric === lyric)
        .sort((a, b) => byCutThenStart(units[side][a], units[side][b])),
    );
    const pairable = bySide((side) => lanes[side].filter((item) => !units[side][item].cut));
    const { pairs, passages } = settlePairs(units, pairable, stats, isHasty);
    const waiting = pairs.map((pair): readonly [Side, number] => [0, pair[0].items[0]]);
    for (const pair of pairs) settled.push(pair);
    for (const side of SIDES) {
      const around = surroundingsFinder(units[1 - side], lanes[1 - side], rarity);
      const cut = lanes[side].slice(pairable[side].length);
      for (const item of passages.flatMap((passage) => passage[side]).concat(cut)) {
        const run = startRun(units[side][item], item);
        waiting.push([side, item]);
        contested.push(side ? [undefined, run] : [run, undefined]);
        surroundings[side][item] = around(units[side][item]);
      }
    }
    for (const pair of passages.flatMap((passage) => findPairs(units, passage, stats)))
      if (!isHasty || !stats.knowsMeaning || isPromising(pair[0], pair[1], stats)) contested.push(pair);
    queue = queue.concat(waiting.sort((a, b) => byCutThenStart(units[a[0]][a[1]], units[b[0]][b[1]])));
  }
  const candidates = contested.concat(settled);
  const describe = featureWriter(stats, surroundings);
  return {
    ...buildCoverGraph(queue, candidates),
    groups: candidates.length,
    itemsOf: (id) => [candidates[id][0]?.items ?? [], candidates[id][1]?.items ?? []],
    describe(id, features) {
      // A settled pair is on every path, so its score is no matter.
      if (id < contested.length) describe(contested[id], features);
    },
  };
}
