// The aligner for tracks with times.
import { loadNetwork, type Network } from '../../base/network';
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { wholeCue } from '../../model/text';
import type { Aligner, Texts, Weighed } from '../aligner';
import type { FittedClock } from '../clock';
import { markCrossings } from '../crossing';
import { scoreGroups } from '../lattice/search';
import { inTimeOrder } from '../order';
import { alignPieces } from '../rows';
import { pairStrays } from '../strays';
import { indexTokens } from '../tokens';
import { asSentences, sentenceAligner } from './by-sentence';
import { assessContests, type Calibration } from './confidence';
import { cutAtSharedBreaks } from './cuts';
import { FEATURES } from './features';
import { prepareTracks, timedLattice } from './lattice';
import { learnFromTimes } from './learning';
import { bothPunctuate } from './sentences';
import type { Utterance } from './unit';
import shippedCalibration from './weights/calibration.json' with { type: 'json' };
import weights from './weights/timed.json' with { type: 'json' };

export interface Model {
  readonly network: Network;
  readonly calibration: Calibration;
}

export const SHIPPED: Model = { network: loadNetwork(weights, FEATURES), calibration: shippedCalibration };

function cueAligner(texts: Texts, { tokens, clock, fit }: FittedClock, { network, calibration }: Model): Aligner {
  const prepared = prepareTracks(texts, tokens, clock);
  function weighByTime(units: Pair<readonly Utterance[]>, isHasty?: boolean): Weighed {
    const lattice = timedLattice(prepared, units, isHasty);
    return { lattice, scores: scoreGroups(network, lattice) };
  }
  const addLearned = prepared.meaning ? undefined : learnFromTimes(texts, prepared.units, weighByTime(prepared.units));
  return {
    cutsIn: ({ side, cue }) => [prepared.units[side][cue].interjection ?? 0],
    weigh(pieces, isHasty) {
      const units = prepared.unitsFor(pieces);
      const weighed = weighByTime(units, isHasty);
      addLearned?.(weighed, units);
      return { ...weighed, assess: (contests) => assessContests(contests, units, prepared, fit, calibration) };
    },
    embeddingOf(piece) {
      if (piece.cue === undefined || piece.correction) return undefined;
      const { text, embeddings } = prepared.units[piece.side][piece.cue];
      return piece.to - piece.from === text.length ? embeddings?.whole : undefined;
    },
    divide: (cells) => cutAtSharedBreaks(cells, texts, prepared),
  };
}

export function timedAligner(texts: Texts, timing: FittedClock, model: Model = SHIPPED): Aligner {
  if (!bothPunctuate(texts)) return cueAligner(texts, timing, model);
  const sentences = asSentences(texts);
  const tokens = indexTokens(sentences);
  return sentenceAligner(sentences, cueAligner(sentences, { ...timing, tokens }, model));
}

export function alignTimed(texts: Texts, timing: FittedClock, model?: Model): Row[] {
  const { tracks } = texts;
  const pieces = bySide((side) => tracks[side].map((_, cue) => wholeCue(tracks, side, cue)));
  const aligner = timedAligner(texts, timing, model);
  const rows = inTimeOrder({ tracks, clock: timing.clock }, alignPieces(pieces, aligner));
  return markCrossings(texts, pairStrays(texts, timing.clock, rows, aligner), aligner);
}
