import type { ClockMap } from '../../model/clock';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Pieces, Texts } from '../aligner';
import type { Lattice } from '../lattice/lattice';
import type { Tokens } from '../tokens';
import { candidatesOf, type Candidate } from './candidates';
import { coverOf } from './cover';
import { describer } from './features';
import { habitsOf, type Habits } from './habits';
import { surveyor, type Surroundings } from './surroundings';
import { isLyric, partOf, unitsOf, type Unit } from './units';

/** An episode on one clock, ready to be aligned in whole or in part. */
export interface Scene {
  readonly habits: Habits;
  readonly rarity: readonly number[];
  unitsFor(pieces: Pieces): Pair<Unit[]>;
}

export function sceneOf(texts: Texts, tokens: Tokens, clock: ClockMap): Scene {
  const whole = bySide((side) => unitsOf(texts, tokens, clock, side));
  return {
    habits: habitsOf(whole, texts.languages),
    rarity: tokens.rarity,
    unitsFor: (pieces) =>
      bySide((side) => pieces[side].map((piece) => partOf(whole[side][piece.cue], piece, texts, tokens))),
  };
}

/** Dialogue and lyrics are queued apart and share no candidate, so a song never pairs with the speech under it. */
export function timedLattice({ habits, rarity }: Scene, units: Pair<readonly Unit[]>): Lattice {
  const inOrder = (a: Unit, b: Unit) => +a.cut - +b.cut || a.start - b.start;
  let queue: (readonly [Side, number])[] = [];
  let candidates: Candidate[] = [];
  const surroundings = bySide((side) => Array.from<Surroundings>({ length: units[side].length }));
  for (const lyric of [false, true]) {
    const lanes = bySide((side) =>
      [...units[side].keys()]
        .filter((item) => isLyric(units[side][item]) === lyric)
        .sort((a, b) => inOrder(units[side][a], units[side][b])),
    );
    const waiting = SIDES.flatMap((side) => lanes[side].map((item) => [side, item] as const));
    queue = queue.concat(waiting.sort((a, b) => inOrder(units[a[0]][a[1]], units[b[0]][b[1]])));
    candidates = candidates.concat(candidatesOf(units, lanes, habits));
    for (const side of SIDES) {
      const around = surveyor(units[1 - side], lanes[1 - side], rarity);
      for (const item of lanes[side]) surroundings[side][item] = around(units[side][item]);
    }
  }
  const describe = describer(habits, surroundings);
  return {
    ...coverOf(queue, candidates),
    groups: candidates.length,
    itemsOf: (id) => bySide((side) => candidates[id][side]?.items ?? []),
    describe: (id, features) => describe(candidates[id], features),
  };
}
