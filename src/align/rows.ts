// From a weighed lattice to rows that say how sure they are, and why not more so.
import { bySide, SIDES } from '../model/pair';
import { CONFIDENT, type CuePiece, type Row, type Suggestion } from '../model/row';
import type { Aligner, Pieces, Weighed } from './aligner';
import { isPair, type Group } from './lattice/lattice';
import { decode, type Choice } from './lattice/search';

const VETOED = 0.5;

const sizeOf = (group: Group): number => group[0].length + group[1].length;

const holds = (whole: Group, part: Group): boolean =>
  SIDES.every((side) => part[side].every((item) => whole[side].includes(item)));

/** Names the way in which the likeliest rival differs. */
function disagreement(group: Group, rivals: readonly Choice[]): string {
  if (!isPair(group)) return 'partner';
  const rival = rivals.toSorted((a, b) => b.probability - a.probability).find(({ items }) => isPair(items))?.items;
  if (!rival) return 'weak';
  if (holds(rival, group)) return 'merge';
  if (!holds(group, rival)) return 'boundary';
  if (SIDES.every((side) => rival[side].length < group[side].length)) return 'split';
  const alone = rivals.some(({ items }) => sizeOf(items) === 1 && !holds(rival, items));
  return alone ? 'extra' : 'boundary';
}

export const cellsOf = (pieces: Pieces, group: Group): Row['cells'] =>
  bySide((side) => group[side].map((item) => pieces[side][item]));

export function suggestion(probability: number, reason: () => string): Suggestion {
  const confidence = Math.floor(probability * 1000) / 1000;
  return confidence < CONFIDENT ? { is: 'suggested', confidence, reason: reason() } : { is: 'suggested', confidence };
}

export function rowsOf(pieces: Pieces, { lattice, scores, veto, explain }: Weighed): Row[] {
  const { chosen, rivals } = decode(lattice, scores);
  const rivalsByItem = bySide((side) => pieces[side].map((): Choice[] => []));
  for (const rival of rivals) {
    for (const side of SIDES) for (const item of rival.items[side]) rivalsByItem[side][item].push(rival);
  }
  const rivalsOf = (group: Group) => SIDES.flatMap((side) => group[side].flatMap((item) => rivalsByItem[side][item]));
  return chosen.map(({ items, probability }) => {
    const vetoed = veto?.(items);
    const reason = () => vetoed ?? explain?.(items) ?? disagreement(items, rivalsOf(items));
    return { cells: cellsOf(pieces, items), state: suggestion(Math.min(probability, vetoed ? VETOED : 1), reason) };
  });
}

/** A piece that someone has corrected stays whole, since the correction cannot be shared out. */
function cutPiece(piece: CuePiece, aligner: Aligner): CuePiece[] {
  const cuts = piece.correction ? [] : aligner.cutsIn?.(piece).filter((cut) => cut > piece.from && cut < piece.to);
  if (!cuts?.length) return [piece];
  const { side, cue } = piece;
  return [{ ...piece, to: cuts[0] }, ...cuts.map((from, at) => ({ side, cue, from, to: cuts[at + 1] ?? piece.to }))];
}

export function alignPieces(given: Pieces, aligner: Aligner): Row[] {
  const pieces = bySide((side) => given[side].flatMap((piece) => cutPiece(piece, aligner)));
  return rowsOf(pieces, aligner.weigh(pieces));
}
