// A few lines that are out of step by themselves show too little for the clock to follow, and are left alone on both
// sides. They are found by what they say, and offered as doubtful pairs.
import { partitionPoint } from '../base/search';
import { meaningFor, similarity, type Embedding, type Meaning } from '../meaning';
import type { ClockMap } from '../model/clock';
import type { Span } from '../model/cue';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import { isHeld, type Row } from '../model/row';
import { cellText, rowSpan } from '../model/text';
import type { Aligner, Texts } from './aligner';

/** In milliseconds: the least and the most that lines are out of step by, and how closely those of a passage agree. */
const [NEAREST, FARTHEST, AGREEMENT] = [4000, 180_000, 1500];
/** Milliseconds within which the next line of a passage starts. */
const REACH = 20_000;
/** What a match needs, beside another with the same shift and by itself. Letters count once, as cries repeat theirs. */
const [BACKED, ALONE] = [
  { letters: 4, cosine: 0.5 },
  { letters: 5, cosine: 0.7 },
];

const FOUND: Row['state'] = { is: 'suggested', confidence: 0.5, reason: 'mined' };

/** A row of speech with no counterpart. */
interface Stray extends Span {
  readonly row: Row;
  readonly text: string;
  readonly letters: number;
}

interface Match {
  readonly strays: Pair<Stray>;
  readonly shift: number;
  readonly cosine: number;
}

function straysOn(side: Side, { tracks }: Texts, clock: ClockMap, rows: readonly Row[]): Stray[] {
  const isSpoken = ({ cells }: Row): boolean =>
    cells[side].every((piece) => piece.cue !== undefined && tracks[piece.side][piece.cue].kind === 'dialogue');
  return rows
    .filter((row) => !row.cells[otherSide(side)].length && !isHeld(row) && isSpoken(row))
    .flatMap((row) => {
      const span = rowSpan({ tracks, clock }, row);
      const text = cellText(tracks, row.cells[side]);
      return span ? { ...span, row, text, letters: new Set(text.match(/\p{L}/gu)).size } : [];
    })
    .sort((a, b) => a.start - b.start);
}

function between<T extends Span>(sorted: readonly T[], from: number, to: number): T[] {
  const [first, end] = [from, to].map((time) => partitionPoint(sorted.length, (at) => sorted[at].start < time));
  return sorted.slice(first, end);
}

/** For each stray of side 0, the one of side 1 that is most like it, if that is like enough. */
function findMatches(strays: Pair<Stray[]>, meaning: Meaning, aligner: Aligner): Match[] {
  const embeddings = new Map<Stray, Embedding>();
  function embed(stray: Stray, side: Side): Embedding {
    const [piece, more] = stray.row.cells[side];
    if (!embeddings.has(stray))
      embeddings.set(stray, (!more && aligner.embeddingOf?.(piece)) || meaning.embed(stray.text, side));
    return embeddings.get(stray)!;
  }
  const [left, right] = strays.map((own) => own.filter(({ letters }) => letters >= BACKED.letters));
  return left.flatMap((a) =>
    between(right, a.start - FARTHEST, a.start + FARTHEST)
      .map((b): Match => ({ strays: [a, b], shift: a.start - b.start, cosine: similarity(embed(a, 0), embed(b, 1)) }))
      .filter(({ shift, cosine }) => Math.abs(shift) >= NEAREST && cosine >= BACKED.cosine)
      .sort((x, y) => y.cosine - x.cosine)
      .slice(0, 1),
  );
}

/** A match is believed if it is plain, or if the next or the last is out of step by as much. */
function believed(matches: readonly Match[]): Match[] {
  const backs = (match: Match, other: Match | undefined): boolean =>
    other !== undefined &&
    other.strays[1] !== match.strays[1] &&
    Math.abs(other.shift - match.shift) < AGREEMENT &&
    Math.abs(other.strays[0].start - match.strays[0].start) < REACH;
  const isPlain = ({ strays, cosine }: Match): boolean =>
    cosine >= ALONE.cosine && strays.every(({ letters }) => letters >= ALONE.letters);
  return matches.filter(
    (match, at) => isPlain(match) || backs(match, matches[at - 1]) || backs(match, matches[at + 1]),
  );
}

/** The strays around a match that face each other under its shift, as the strays of each row. */
function passageAround({ strays: [{ start }], shift }: Match, strays: Pair<Stray[]>): Pair<Stray[]>[] {
  const near = bySide((side) => between(strays[side], start - side * shift - REACH, start - side * shift + REACH));
  const face = (a: Stray, b: Stray): boolean =>
    Math.min(a.end, b.end + shift) - Math.max(a.start, b.start + shift) >
    Math.min(a.end - a.start, b.end - b.start) / 2;
  return near[0].flatMap((a): Pair<Stray[]>[] => {
    const right = near[1].filter((b) => face(a, b));
    return right.length ? [[near[0].filter((other) => right.some((b) => face(other, b))), right]] : [];
  });
}

/** The rows, with each passage that is out of step paired where its side 0 stands. */
export function pairStrays(texts: Texts, clock: ClockMap, rows: Row[], aligner: Aligner): Row[] {
  const meaning = meaningFor(texts.languages, texts.known);
  if (!meaning) return rows;
  const strays = bySide((side) => straysOn(side, texts, clock, rows));
  const replaced = new Map<Row, Row[]>();
  for (const match of believed(findMatches(strays, meaning, aligner))) {
    for (const group of passageAround(match, strays)) {
      if (group.flat().some(({ row }) => replaced.has(row))) continue;
      const cells = bySide((side) => group[side].flatMap(({ row }) => row.cells[side]));
      group.flat().forEach(({ row }, at) => replaced.set(row, at ? [] : [{ cells, state: FOUND }]));
    }
  }
  return replaced.size ? rows.flatMap((row) => replaced.get(row) ?? row) : rows;
}
