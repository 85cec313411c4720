// Ways to mend a pair whose sides do not say the same: cut off what has no counterpart, or join the row that has it.
import type { Alternative } from '../model/alternative';
import type { Tracks } from '../model/episode';
import { bySide, SIDES, type Pair, type Side } from '../model/pair';
import { isHeld, isPaired, REMAINDER, type Piece, type Row } from '../model/row';
import { cellText } from '../model/text';
import { cutsOf, pausesIn, type Cut } from './cuts';
import { alone, joined, withCell } from './rows';
import { cutCell } from './split';

/** What a model of meaning says of a pair's texts. */
export interface Reader {
  readonly completeness: (texts: Pair<string>) => number;
  readonly similarity: (texts: Pair<string>) => number;
}

/** A pair that is less likely than this to be complete has its unmatched words marked, and is offered repairs. */
export const SUSPECT = 0.6;
/** A repair must make a pair this likely to be complete. */
const MENDED = 0.85;
/** A join must explain the neighbour too, and not merely bury a poor pair in a long one. */
const LEAST_JOIN_GAIN = 0.04;
/** In phrases. Each trim is judged whole, so trying all of a paragraph's would take seconds. */
const MOST_TRIMMED = 5;
/** How often each repair is right where a pair seems incomplete. The rest are mostly free translations. */
const RIGHT = { join: 0.1, trim: 0.65 };

const unpaired = (side: Side, cell: readonly Piece[]): Row => ({ cells: alone(side, cell), state: REMAINDER });

const phrasesOf = (tracks: Tracks, cell: readonly Piece[]): string[] =>
  cellText(tracks, cell).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Every run of four kanji or katakana. Hiragana endings recur in any sentence. */
const LONG_WORD = /(?=([\p{sc=Han}\p{sc=Katakana}ー]{4}))/gu;

/** Translators say once what is said twice, or stammered, so neither half of a repeat lacks a counterpart. */
function partsRepeat(tracks: Tracks, parts: Pair<readonly Piece[]>): boolean {
  const [head, tail] = parts.map((part) => phrasesOf(tracks, part));
  const [before = '', after = ''] = [head.at(-1), tail.at(0)];
  const goesOn = before !== '' && after !== '' && (after.startsWith(before) || before.endsWith(after));
  const words = head.flatMap((phrase) => [...phrase.matchAll(LONG_WORD)].map(([, word]) => word));
  const comesAgain = words.some((word) => tail.some((phrase) => phrase.includes(word)));
  return goesOn || comesAgain || head.some((phrase) => tail.includes(phrase));
}

/** Between Latin words or figures, a space is no pause. */
const partsWords = (tracks: Tracks, [head, tail]: Pair<readonly Piece[]>): boolean =>
  /[a-z\d]$/i.test(cellText(tracks, head)) && /^[a-z\d]/i.test(cellText(tracks, tail));

/** The row without either end of a cell, up to each of the nearest pauses. What is cut off stands as a row of its own. */
function trims(tracks: Tracks, { cells }: Row): Row[][] {
  return SIDES.flatMap((side) => {
    // The aligner has weighed the cuts between cues already.
    const cuts = cutsOf(tracks, cells[side], pausesIn).filter(({ offset }) => offset > 0);
    const partsAt = (some: Cut[]) =>
      some
        .map((cut) => cutCell(tracks, cells[side], cut))
        .filter((parts) => !partsRepeat(tracks, parts) && !partsWords(tracks, parts));
    const keeping = (cell: Piece[]): Row => ({ cells: withCell(cells, side, cell), state: REMAINDER });
    const [early, late] = [partsAt(cuts.slice(0, MOST_TRIMMED)), partsAt(cuts.slice(-MOST_TRIMMED))];
    return [
      ...early.map(([head, tail]) => [unpaired(side, head), keeping(tail)]),
      ...late.map(([head, tail]) => [keeping(head), unpaired(side, tail)]),
    ];
  });
}

/** The best join and the best trim that would mend the row, and how likely each is if its cues belong together. */
export function findRepairs(tracks: Tracks, rows: readonly Row[], index: number, meaning: Reader): Alternative[] {
  const textsOf = ({ cells }: Row) => bySide((side) => cellText(tracks, cells[side]));
  const completeness = (row: Row) => meaning.completeness(textsOf(row));
  const row = rows[index];
  if (!isPaired(row) || isHeld(row) || completeness(row) >= SUSPECT) return [];

  const joins = [index - 1, index].flatMap((at): Alternative[] => {
    const parts = at < 0 ? [] : rows.slice(at, at + 2);
    if (parts.length < 2 || parts.some(isHeld)) return [];
    const whole = joined(tracks, parts, REMAINDER);
    const apart = parts.reduce((sum, part) => sum + meaning.similarity(textsOf(part)), 0) / 2;
    if (meaning.similarity(textsOf(whole)) < apart + LEAST_JOIN_GAIN) return [];
    return [{ at, count: 2, rows: [whole], probability: completeness(whole) }];
  });
  const cuts = trims(tracks, row).flatMap((parts): Alternative[] => {
    const kept = parts.find(isPaired);
    return kept ? [{ at: index, count: 1, rows: parts, probability: completeness(kept) }] : [];
  });
  const best = (repairs: Alternative[], right: number): Alternative[] =>
    repairs
      .filter(({ probability }) => probability >= MENDED)
      .sort((a, b) => b.probability - a.probability)
      .slice(0, 1)
      .map((repair) => ({ ...repair, probability: right * (1 - completeness(row)) * repair.probability }));
  return [...best(joins, RIGHT.join), ...best(cuts, RIGHT.trim)];
}
