import { meaningFor, type Meaning } from '../../meaning';
import type { ClockMap } from '../../model/clock';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Pieces, Texts } from '../aligner';
import type { Lattice } from '../lattice/lattice';
import type { Tokens } from '../tokens';
import { findCandidates, type Candidate } from './candidates';
import { buildCoverGraph } from './cover';
import { embedderFor } from './embeddings';
import { featureWriter } from './features';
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

/** Dialogue and lyrics are queued apart and share no candidate, so a song never pairs with the speech under it. */
export function timedLattice({ stats, rarity }: PreparedTracks, units: Pair<readonly Utterance[]>): Lattice {
  let queue: (readonly [Side, number])[] = [];
  let candidates: Candidate[] = [];
  const surroundings = bySide((side) => Array.from<Surroundings>({ length: units[side].length }));
  for (const lyric of [false, true]) {
    const lanes = bySide((side) =>
      [...units[side].keys()]
        .filter((item) => units[side][item].lyric === lyric)
        .sort((a, b) => byCutThenStart(units[side][a], units[side][b])),
    );
    const waiting = SIDES.flatMap((side) => lanes[side].map((item) => [side, item] as const));
    queue = queue.concat(waiting.sort((a, b) => byCutThenStart(units[a[0]][a[1]], units[b[0]][b[1]])));
    candidates = candidates.concat(findCandidates(units, lanes, stats));
    for (const side of SIDES) {
      const around = surroundingsFinder(units[1 - side], lanes[1 - side], rarity);
      for (const item of lanes[side]) surroundings[side][item] = around(units[side][item]);
    }
  }
  const describe = featureWriter(stats, surroundings);
  return {
    ...buildCoverGraph(queue, candidates),
    groups: candidates.length,
    itemsOf: (id) => bySide((side) => candidates[id][side]?.items ?? []),
    describe: (id, features) => describe(candidates[id], features),
  };
}
