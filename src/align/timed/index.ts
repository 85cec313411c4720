// The aligner for tracks with times.
import { loadNetwork, type Network } from '../../base/network';
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import type { Aligner, Texts } from '../aligner';
import type { Timing } from '../clock';
import { isPair, type Group } from '../lattice/lattice';
import { scoreGroups } from '../lattice/search';
import { inTimeOrder } from '../order';
import { rowsOf } from '../rows';
import { explainDoubt, findVeto } from './doubts';
import { FEATURES } from './features';
import { prepareTracks, timedLattice, type PreparedTracks } from './lattice';
import type { Unit } from './unit';
import weights from './weights/timed.json';

const FITTED = loadNetwork(weights, FEATURES);

function alignerOf(prepared: PreparedTracks, { fit }: Timing, network: Network): Aligner {
  return {
    weigh(pieces) {
      const units = prepared.unitsFor(pieces);
      const lattice = timedLattice(prepared, units);
      const unitsIn = (group: Group): Pair<Unit[]> => bySide((side) => group[side].map((item) => units[side][item]));
      return {
        lattice,
        scores: scoreGroups(network, lattice),
        veto: (group) => (isPair(group) ? findVeto(unitsIn(group), prepared, fit) : undefined),
        explain: (group) => (isPair(group) ? explainDoubt(unitsIn(group), prepared.stats) : undefined),
      };
    },
  };
}

export const timedAligner = (texts: Texts, timing: Timing): Aligner =>
  alignerOf(prepareTracks(texts, timing.tokens, timing.clock), timing, FITTED);

export function alignTimed(texts: Texts, timing: Timing, network: Network = FITTED): Row[] {
  const { tokens, clock } = timing;
  const prepared = prepareTracks(texts, tokens, clock);
  const pieces = prepared.pieces();
  return inTimeOrder(
    { tracks: texts.tracks, clock },
    rowsOf(pieces, alignerOf(prepared, timing, network).weigh(pieces)),
  );
}
