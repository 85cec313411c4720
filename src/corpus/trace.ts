// What a pair's rows know of it beyond its text.
import type { Details } from '../formats/training/documents';
import { indexesOf, rowsOfPair, weakestOf, type TextPair } from '../formats/training/lines';
import type { Episode, Tracks } from '../model/episode';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import { pairIdOf } from '../model/pair-id';
import { cuePiecesOf, isChecked, type Piece, type Row } from '../model/row';
import { cellText, rowSpan } from '../model/text';
import type { Batch } from './batch';
import { closeWraps } from './text/wraps';

/** A batch may have its sides the other way round from its episode. */
const columnOf = (episode: Episode, { languages }: Batch, side: Side): Side =>
  episode.languages[0] === languages[0] ? side : otherSide(side);

export const idOf = ({ episode, part }: Batch, pair: Pick<TextPair, 'row' | 'rows'>): string =>
  episode ? pairIdOf(episode, indexesOf(pair)) : (part?.idOf(pair.row) ?? '');

export function textsWithoutWraps(batch: Batch, pair: TextPair): Pair<string> {
  const { episode, languages } = batch;
  if (!episode) return pair.texts;
  return bySide((side) => {
    const text = pair.texts[side];
    if (!text.includes(' ')) return text;
    const pieces = rowsOfPair(pair, episode).flatMap(({ cells }) => cells[columnOf(episode, batch, side)]);
    return closeWraps(text, pieces, episode.tracks, languages[side]);
  });
}

const hasCorrection = (cell: readonly Piece[]): boolean => cell.some((piece) => piece.correction);

export const isCorrected = ({ cells }: Row): boolean => hasCorrection(cells[0]) || hasCorrection(cells[1]);

/** Whether the pair is of subtitles, and nobody has checked or corrected any row of it. */
export const isRawSpeech = ({ episode }: Batch, pair: TextPair): boolean =>
  !!episode?.tracks[0][0]?.time &&
  !pair.checked &&
  !rowsOfPair(pair, episode).some((row) => isChecked(row) || isCorrected(row));

export const uncorrectedText = (tracks: Tracks, cell: readonly Piece[]): string =>
  cellText(
    tracks,
    cell.flatMap((piece) => (piece.cue === undefined ? [] : { ...piece, correction: undefined })),
  );

/** What a corrected pair said in its files, whole and row by row. */
export function uncorrectedForms(batch: Batch, pair: TextPair): Pair<string>[] {
  const { episode } = batch;
  const rows = episode && rowsOfPair(pair, episode);
  if (!rows?.some(isCorrected)) return [];
  const parts = rows.map(({ cells }) =>
    bySide((side) => uncorrectedText(episode!.tracks, cells[columnOf(episode!, batch, side)])),
  );
  return parts.length === 1 ? parts : [bySide((side) => parts.map((part) => part[side]).join(' ')), ...parts];
}

export function detailsOf({ episode }: Batch, pair: TextPair, position: number): Details {
  const rows = episode ? rowsOfPair(pair, episode) : [];
  const spans = rows.flatMap((row) => rowSpan(episode!, row) ?? []);
  const speakers = rows.flatMap(cuePiecesOf).flatMap(({ side, cue }) => episode!.tracks[side][cue].speaker ?? []);
  return {
    position,
    ...(spans.length > 0 && {
      start: Math.round(Math.min(...spans.map(({ start }) => start))),
      end: Math.round(Math.max(...spans.map(({ end }) => end))),
    }),
    speaker: speakers[0],
    kind: pair.kind ?? 'dialogue',
    ...(episode ? weakestOf(rows) : { state: 'suggested', confidence: 1 }),
  };
}
