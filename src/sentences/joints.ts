// Where each row's sentence goes on: as a person said, or else as the machine finds.
import type { Episode } from '../model/episode';
import { kindChoiceOf } from '../model/marks';
import { cuePiecesOf, isDropped, isRemainder, type Row } from '../model/row';
import { chosenJoint, hasBothCells } from './choices';
import { readerFor, type RowReading } from './reader';

export type PairKind = 'dialogue' | 'lyric';

export type Joinable = Pick<Episode, 'tracks' | 'languages' | 'rows'>;

/** Row `from`'s sentence goes on in row `to`. A person's word has infinite odds. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly odds: number;
}

/** The log odds above which the machine joins: the next pair, the pair after an aside, and a row with one side. */
const JOIN = { next: -0.75, resumed: 1, oneSided: 2 };
/** How many rows ahead a sentence may go on, past songs and lines with no counterpart. */
const REACH = 4;

/** Text with no times is a table's, or was cut into sentences when it was read. The machine leaves it as it is. */
const readingsOf = (episode: Joinable): readonly RowReading[] | undefined =>
  episode.tracks.every((track) => track[0]?.time) ? episode.rows.map(readerFor(episode)) : undefined;

export function kindsOf(episode: Joinable): PairKind[] {
  const readings = readingsOf(episode);
  const isSung = (row: Row, index: number): boolean =>
    readings?.[index].isSung ?? cuePiecesOf(row).some(({ side, cue }) => episode.tracks[side][cue].kind === 'lyric');
  return episode.rows.map((row, index) => kindChoiceOf(row)?.is ?? (isSung(row, index) ? 'lyric' : 'dialogue'));
}

/** The nearest pair of the same kind, below a row or above it. */
export function pairBeside(
  rows: readonly Row[],
  kinds: readonly PairKind[],
  index: number,
  step: 1 | -1,
): number | undefined {
  for (let at = index + step; at >= 0 && at < rows.length && Math.abs(at - index) <= REACH; at += step)
    if (kinds[at] === kinds[index] && hasBothCells(rows[at])) return at;
  return undefined;
}

/** What an edit has left of the pair that a row was joined to. The join must not pass it for an unrelated pair. */
function remainderBelow(
  rows: readonly Row[],
  kinds: readonly PairKind[],
  index: number,
  next?: number,
): number | undefined {
  for (let at = index + 1; at < (next ?? Math.min(rows.length, index + REACH + 1)); at++)
    if (kinds[at] === kinds[index] && isRemainder(rows[at])) return at;
  return undefined;
}

export function findLinks(episode: Joinable, kinds: readonly PairKind[]): Link[] {
  const { rows } = episode;
  const readings = readingsOf(episode);
  const links: Link[] = [];
  /** Rows that interrupt a sentence, and so must not be joined to its second half. */
  const asides = new Set<number>();

  function link(from: number, to: number | undefined, odds: number, aside?: number): void {
    if (to === undefined) return;
    links.push({ from, to, odds });
    if (aside !== undefined) asides.add(aside);
  }

  function propose(readings: readonly RowReading[], from: number, next: number): void {
    const beside = (index: number, step: 1 | -1): RowReading | undefined =>
      readings[pairBeside(rows, kinds, index, step) ?? -1];
    const earlier = beside(from, -1);
    const odds = readings[from].oddsOf(readings[next], earlier, undefined, beside(next, 1));
    if (odds > JOIN.next) return link(from, next, odds);
    const resumed = readings[next].interrupts(readings[from]) ? pairBeside(rows, kinds, next, 1) : undefined;
    if (resumed === undefined) return;
    const resumedOdds = readings[from].oddsOf(readings[resumed], earlier, readings[next], beside(resumed, 1));
    if (resumedOdds > JOIN.resumed) link(from, resumed, resumedOdds, next);
  }

  /** A row with one side belongs to its neighbour's sentence only where its own language leaves little doubt. */
  function proposeOneSided(readings: readonly RowReading[], from: number, to: number): void {
    const lone = hasBothCells(rows[from]) ? to : from;
    if (kinds[to] === 'lyric' || isDropped(rows[lone]) || readings[lone].isInterjection) return;
    const odds = readings[from].oddsOf(readings[to]);
    if (odds > JOIN.oneSided) link(from, to, odds);
  }

  rows.forEach((row, index) => {
    const choice = chosenJoint(rows, index)?.is;
    if (choice === 'ends' || (!choice && (!readings || kinds[index] === 'lyric' || asides.has(index)))) return;
    const next = pairBeside(rows, kinds, index, 1);
    if (choice === 'continues') link(index, remainderBelow(rows, kinds, index, next) ?? next, Infinity);
    else if (choice === 'resumes' && next !== undefined) link(index, pairBeside(rows, kinds, next, 1), Infinity, next);
    if (choice || !readings) return;
    if (next !== undefined && hasBothCells(row)) propose(readings, index, next);
    if (index + 1 < rows.length && hasBothCells(row) !== hasBothCells(rows[index + 1]))
      proposeOneSided(readings, index, index + 1);
  });
  return links;
}
