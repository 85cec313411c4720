// Where each row's sentence goes on: as a person said, or else as the machine finds.
import type { Episode } from '../model/episode';
import { isPaired, statusOf } from '../model/row';
import { readerFor } from './reader';

export type PairKind = 'dialogue' | 'lyric';

export type Joinable = Pick<Episode, 'tracks' | 'languages' | 'rows'>;

/** Row `from`'s sentence goes on in row `to`. A person's word has infinite odds. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly odds: number;
}

/** The log odds above which the machine joins: the next row, the row after an aside, and a row with one side. */
const JOIN = { next: -0.6, resumed: 0.5, oneSided: 2 };
/** How many rows ahead a sentence may go on, past songs and lines with no counterpart. */
const REACH = 4;

/** Text with no times was cut into sentences when it was read, or is a table's. */
const isTimed = ({ tracks }: Joinable): boolean => tracks.every((track) => track[0]?.time);

export function kindsOf(episode: Joinable): PairKind[] {
  const read = isTimed(episode) ? readerFor(episode) : undefined;
  return episode.rows.map((row) => (read?.(row).isSung ? 'lyric' : 'dialogue'));
}

export function findLinks(episode: Joinable, kinds: readonly PairKind[]): Link[] {
  const { rows } = episode;
  const readings = isTimed(episode) ? rows.map(readerFor(episode)) : undefined;

  /** The nearest paired row of the same kind. */
  function pairBeside(index: number, step: 1 | -1): number | undefined {
    for (let at = index + step; rows[at] && Math.abs(at - index) <= REACH; at += step)
      if (kinds[at] === kinds[index] && isPaired(rows[at])) return at;
    return undefined;
  }

  function proposedLink(from: number, next: number): Link | undefined {
    if (!readings || kinds[from] === 'lyric') return undefined;
    const earlier = readings[pairBeside(from, -1) ?? -1];
    const odds = readings[from].oddsOfNext(readings[next], earlier);
    if (odds > JOIN.next) return { from, to: next, odds };
    const resumed = pairBeside(next, 1);
    if (resumed === undefined || !readings[next].isShort) return undefined;
    const resumedOdds = readings[from].oddsOf(readings[resumed], earlier);
    return resumedOdds > JOIN.resumed ? { from, to: resumed, odds: resumedOdds } : undefined;
  }

  /** A row with one side belongs to a neighbour's sentence only where its own language leaves little doubt. */
  function oneSidedLink(from: number, to: number): Link | undefined {
    const lone = isPaired(rows[from]) ? to : from;
    if (!readings || kinds[from] === 'lyric' || kinds[to] === 'lyric') return undefined;
    if (statusOf(rows[lone]) === 'dropped' || readings[lone].isInterjection) return undefined;
    const odds = readings[from].oddsOf(readings[to]);
    return odds > JOIN.oneSided ? { from, to, odds } : undefined;
  }

  const links: (Link | undefined)[] = [];
  for (const [index, row] of rows.entries()) {
    const next = pairBeside(index, 1);
    if (next !== undefined && isPaired(row)) links.push(proposedLink(index, next));
    if (rows[index + 1] && isPaired(row) !== isPaired(rows[index + 1])) links.push(oneSidedLink(index, index + 1));
  }
  return links.filter((link) => link !== undefined);
}
