// The aligner for tracks with times.
import { bySide, type Pair } from '../../model/pair';
import type { Aligner, Texts } from '../aligner';
import type { Timing } from '../clock';
import { isPair, type Group } from '../lattice/lattice';
import { Network } from '../lattice/network';
import { explanation, objection } from './doubts';
import { sceneOf, timedLattice } from './lattice';
import type { Unit } from './units';
import weights from './weights/timed.json';

const FITTED = new Network(weights);

export function timedAligner(texts: Texts, { tokens, clock, hold }: Timing, network: Network = FITTED): Aligner {
  const scene = sceneOf(texts, tokens, clock);
  return {
    weigh(pieces) {
      const units = scene.unitsFor(pieces);
      const lattice = timedLattice(scene, units);
      const unitsIn = (group: Group): Pair<Unit[]> => bySide((side) => group[side].map((item) => units[side][item]));
      return {
        lattice,
        scores: network.scoreAll(lattice),
        veto: (group) => (isPair(group) ? objection(unitsIn(group), scene.habits, hold) : undefined),
        explain: (group) => (isPair(group) ? explanation(unitsIn(group), scene.habits) : undefined),
      };
    },
  };
}
