// Version 1 kept one key for a whole row, with its corrections and its note, and version 2 one for a verdict with its
// equivalent. Hand-outs made with them are still about.
import type { Episode, Tracks } from '../../model/episode';
import { notesOf } from '../../model/marks';
import { piecesOf, signerOf, type Piece, type Row } from '../../model/row';
import { counted, isGone, type Ledger } from '../../merge/ledger';
import { sameFiles } from '../../merge/sources';
import { moveWork } from '../../merge/tracks';
import { claimKey, hashKey, touchedRows, workIn, workOf } from '../../merge/work';

const ROW_KEY_BYTES = 8;

/** The key that version 1 gave a touched row. */
export function version1Key(tracks: Tracks, row: Row): string {
  const placeOf = (piece: Piece): string =>
    piece.cue === undefined
      ? 'typed'
      : `${piece.side}:${tracks[piece.side][piece.cue].event}:${piece.from}-${piece.to}`;
  const { cells, state, equivalent } = row;
  const content = JSON.stringify([
    state.is === 'dropped',
    cells.map((cell) => cell.map((piece) => [placeOf(piece), piece.correction?.text])),
  ]);
  const note = notesOf(row).at(0);
  const corrections = piecesOf(row).map(({ correction }) => correction);
  // The migration holds a rewritten row in the name of its correction.
  const isRewritten = state.is === 'suggested' && corrections.some((each) => each && each.at === state.handled?.at);
  const signatures = [isRewritten ? undefined : signerOf(row), note, equivalent, ...corrections]
    .filter((signature) => signature !== undefined)
    .map(({ by, at }) => [by, at]);
  const is = state.is === 'wrong' ? 'suggested' : state.is;
  return hashKey([content, is, signatures, note?.text, equivalent?.text], ROW_KEY_BYTES);
}

/** The key that version 2 gave a row with an equivalent. */
export const version2Key = (episode: Episode, row: Row): string => claimKey(episode, row, row.equivalent);

/** The copy's ledger, with the items gone that `other` took back under an older key and does not hold in another row. */
export function withOlderNews(copy: Episode, other: Episode): Ledger {
  const { ledger: own = {} } = copy;
  const { ledger: theirs = {} } = other;
  const news = new Set(Object.keys(theirs).filter((key) => isGone(theirs, key) && theirs[key] > (own[key] ?? 1)));
  const hasVersion1 = [...news].some((key) => key.length === 2 * ROW_KEY_BYTES);
  const isRetired = (row: Row): boolean =>
    (hasVersion1 && news.has(version1Key(copy.tracks, row))) ||
    (row.equivalent !== undefined && news.has(version2Key(copy, row)));
  const retired = news.size ? touchedRows(copy).filter(isRetired) : [];
  if (!retired.length) return own;
  const held = workOf(sameFiles(copy, other) ? other : { ...copy, ...moveWork(other, copy) });
  return counted(
    own,
    [...workIn(copy, retired).keys()].filter((key) => !held.has(key)),
  );
}
