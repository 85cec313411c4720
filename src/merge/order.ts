import type { Episode } from '../model/episode';
import { cuePiecesOf, type Row } from '../model/row';
import { pieceSpan } from '../model/text';
import { ranked } from './ranked';
import { groupingOf } from './work';

/**
 * A copy that already held all the work keeps its own order, which an edit such as a swap may have made unusual.
 * Failing that, the order depends on the rows alone.
 */
export function inMergedOrder(episode: Episode, rows: readonly Row[], complete: readonly Episode[]): Row[] {
  const usual = inCueOrder(episode, rows);
  const byGrouping = new Map(rows.map((row) => [groupingOf(episode, row), row]));
  for (const copy of complete) {
    const own = copy.rows.flatMap((row) => byGrouping.get(groupingOf(episode, row)) ?? []);
    if (new Set(own).size === rows.length && own.some((row, index) => row !== usual[index])) return own;
  }
  return usual;
}

export function inCueOrder(episode: Episode, rows: readonly Row[]): Row[] {
  const partners = partnersOf(episode, rows);
  const rankOf = (row: Row): (number | string)[] => {
    const pieces = cuePiecesOf(row);
    const lead = pieces.find(({ side }) => side === 0) ?? pieces.at(0);
    if (!lead) return [Infinity, 0, 0, 0, groupingOf(episode, row)];
    const place = pieceSpan(episode, lead)?.start ?? (lead.side === 0 ? lead.cue : partners[lead.cue]);
    return [place, lead.side, lead.cue, lead.from, ''];
  };
  return ranked(rows, rankOf).reverse();
}

/** For text without times: the cue of side 0 that each cue of side 1 stands beside, or else comes after. */
function partnersOf({ tracks }: Episode, rows: readonly Row[]): number[] {
  const partners = tracks[1].map(() => -1);
  for (const pieces of rows.map(cuePiecesOf)) {
    const partner = pieces.find(({ side }) => side === 0)?.cue ?? -1;
    for (const { side, cue } of pieces) if (side === 1) partners[cue] = Math.max(partners[cue], partner);
  }
  for (const cue of partners.keys()) if (cue && partners[cue] < 0) partners[cue] = partners[cue - 1];
  return partners;
}
