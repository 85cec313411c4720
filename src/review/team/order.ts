import type { Episode } from '../../model/episode';
import { readingOf } from '../../model/ledger';
import { cuePiecesOf, type Row } from '../../model/row';
import { pieceSpan } from '../../model/text';
import { ranked } from './ranked';

/** Merged rows in the order of a copy that has them all, and otherwise in the order of their cues. */
export function inEpisodeOrder(episode: Episode, rows: readonly Row[], copies: readonly Episode[]): Row[] {
  const readings = new Map(rows.map((row) => [row, readingOf(episode.tracks, row)]));
  for (const copy of copies) {
    const places = new Map(copy.rows.map((row, index) => [readingOf(episode.tracks, row), index]));
    const placeOf = (row: Row): number => places.get(readings.get(row) as string) ?? -1;
    if (rows.every((row) => placeOf(row) >= 0)) return rows.toSorted((a, b) => placeOf(a) - placeOf(b));
  }

  const partners = partnersOf(episode, rows);
  const rankOf = (row: Row): (number | string)[] => {
    const pieces = cuePiecesOf(row);
    const lead = pieces.find(({ side }) => side === 0) ?? pieces.at(0);
    if (!lead) return [Infinity, 0, 0, 0, readings.get(row) as string];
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
