// The aligner for tracks with times.
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import type { Aligner, Texts } from '../aligner';
import type { Timing } from '../clock';
import { isPair, type Group } from '../lattice/lattice';
import { Network } from '../lattice/network';
import { inTimeOrder } from '../order';
import { rowsOf } from '../rows';
import { explanation, objection } from './doubts';
import { sceneOf, timedLattice, type Scene } from './lattice';
import type { Unit } from './units';
import weights from './weights/timed.json';

const FITTED = new Network(weights);

function alignerOf(scene: Scene, { hold }: Timing, network: Network): Aligner {
  return {
    weigh(pieces) {
      const units = scene.unitsFor(pieces);
      const lattice = timedLattice(scene, units);
      const unitsIn = (group: Group): Pair<Unit[]> => bySide((side) => group[side].map((item) => units[side][item]));
      return {
        lattice,
        scores: network.scoreAll(lattice),
        veto: (group) => (isPair(group) ? objection(unitsIn(group), scene, hold) : undefined),
        explain: (group) => (isPair(group) ? explanation(unitsIn(group), scene.habits) : undefined),
      };
    },
  };
}

export const timedAligner = (texts: Texts, timing: Timing): Aligner =>
  alignerOf(sceneOf(texts, timing.tokens, timing.clock), timing, FITTED);

export function alignTimed(texts: Texts, timing: Timing, network: Network = FITTED): Row[] {
  const { tokens, clock } = timing;
  const scene = sceneOf(texts, tokens, clock);
  const pieces = scene.pieces();
  return inTimeOrder({ tracks: texts.tracks, clock }, rowsOf(pieces, alignerOf(scene, timing, network).weigh(pieces)));
}
