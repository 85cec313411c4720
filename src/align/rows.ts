// From a weighed lattice to rows that say how sure they are, and why not more so.
import { bySide } from '../model/pair';
import { CONFIDENT, isMarked, type CuePiece, type Row, type Suggestion } from '../model/row';
import { STRICTEST } from '../model/threshold';
import type { Aligner, Assessment, Pieces, Weighed } from './aligner';
import { isPair, type Group } from './lattice/lattice';
import { disagreement, findContests, soundness, type Contest } from './rivals';

const VETOED = 0.5;

export const cellsOf = (pieces: Pieces, group: Group): Pieces =>
  bySide((side) => group[side].map((item) => pieces[side][item]));

export function suggestion(probability: number, reason: () => string): Suggestion {
  const confidence = Math.floor(Math.max(0, probability) * 1000) / 1000;
  return confidence < STRICTEST ? { is: 'suggested', confidence, reason: reason() } : { is: 'suggested', confidence };
}

function assessByRivals(contest: Contest, { veto }: Weighed): Assessment {
  const vetoed = veto?.(contest.items);
  const probability = isPair(contest.items) ? soundness(contest) : contest.probability;
  return { confidence: Math.min(probability, vetoed ? VETOED : 1), reason: () => vetoed ?? disagreement(contest) };
}

export function rowsOf(pieces: Pieces, weighed: Weighed, divide?: Aligner['divide']): Row[] {
  const contests = findContests(weighed.lattice, weighed.scores);
  const assessments = weighed.assess?.(contests) ?? contests.map((contest) => assessByRivals(contest, weighed));
  return contests.flatMap(({ items }, at) => {
    const { confidence, reason } = assessments[at];
    const cells = cellsOf(pieces, items);
    const state = suggestion(confidence, reason);
    const parts = divide && isPair(items) && confidence >= CONFIDENT ? divide(cells) : [cells];
    return parts.map((part) => ({ cells: part, state }));
  });
}

/** A piece with someone's marks stays whole, since a correction cannot be shared out. */
function cutPiece(piece: CuePiece, aligner: Aligner): CuePiece[] {
  const cuts = isMarked(piece) ? [] : aligner.cutsIn?.(piece).filter((cut) => cut > piece.from && cut < piece.to);
  if (!cuts?.length) return [piece];
  const { side, cue } = piece;
  return [piece.from, ...cuts].map((from, at) => ({ side, cue, from, to: cuts[at] ?? piece.to }));
}

export function alignPieces(given: Pieces, aligner: Aligner): Row[] {
  const pieces = bySide((side) => given[side].flatMap((piece) => cutPiece(piece, aligner)));
  return rowsOf(pieces, aligner.weigh(pieces, true), aligner.divide);
}
