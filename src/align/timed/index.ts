// The aligner for tracks with times.
import { loadNetwork, type Network } from '../../base/network';
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { wholeCue } from '../../model/text';
import type { Aligner, Texts } from '../aligner';
import type { Timing } from '../clock';
import { isPair, type Group } from '../lattice/lattice';
import { scoreGroups } from '../lattice/search';
import { inTimeOrder } from '../order';
import { alignPieces } from '../rows';
import { indexTokens } from '../tokens';
import { asSentences, sentenceAligner } from './by-sentence';
import { explainDoubt, findVeto } from './doubts';
import { FEATURES } from './features';
import { prepareTracks, timedLattice } from './lattice';
import { bothPunctuate } from './sentences';
import type { Unit } from './unit';
import cueWeights from './weights/cues.json';
import sentenceWeights from './weights/sentences.json';

/** One network weighs groups of cues, and one groups of sentences. */
export type Networks = Readonly<Record<'cues' | 'sentences', Network>>;

export const SHIPPED: Networks = {
  cues: loadNetwork(cueWeights, FEATURES),
  sentences: loadNetwork(sentenceWeights, FEATURES),
};

function cueAligner(texts: Texts, { tokens, clock, fit }: Timing, network: Network): Aligner {
  const prepared = prepareTracks(texts, tokens, clock);
  return {
    cutsIn: ({ side, cue }) => [prepared.units[side][cue].interjection ?? 0],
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

export function timedAligner(texts: Texts, timing: Timing, networks: Networks = SHIPPED): Aligner {
  if (!bothPunctuate(texts)) return cueAligner(texts, timing, networks.cues);
  const sentences = asSentences(texts);
  const tokens = indexTokens(sentences);
  return sentenceAligner(sentences, cueAligner(sentences, { ...timing, tokens }, networks.sentences));
}

export function alignTimed(texts: Texts, timing: Timing, networks?: Networks): Row[] {
  const { tracks } = texts;
  const pieces = bySide((side) => tracks[side].map((_, cue) => wholeCue(tracks, side, cue)));
  return inTimeOrder({ tracks, clock: timing.clock }, alignPieces(pieces, timedAligner(texts, timing, networks)));
}
