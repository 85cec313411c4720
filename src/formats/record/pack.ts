import { isEqual } from '../../base/equal';
import type { Cue } from '../../model/cue';
import type { Episode, Tracks } from '../../model/episode';
import { SIDES, type Side } from '../../model/pair';
import { isMarked, type Piece, type Row } from '../../model/row';
import { RowsRecord, TracksRecord } from './schema';

export const RECORD_VERSION = 3;

/** An episode as the database and the backup file hold it: two JSON texts, since only `rows` changes with an edit. */
export interface EpisodeRecord {
  readonly tracks: string;
  readonly rows: string;
}

export const packEpisode = (episode: Episode): EpisodeRecord => ({
  tracks: packTracks(episode),
  rows: packRows(episode),
});

/** The fields of an episode that a line's schema names. To store another, add it there. */
const fieldsOf = (episode: Episode, { entries }: { entries: object }): object =>
  Object.fromEntries(Object.keys(entries).map((field) => [field, episode[field as keyof Episode]]));

/** Whether the first line of one episode's record serves the other too, as it does after any edit. */
export const sharesTracksLine = (a: Episode, b: Episode): boolean =>
  a.tracks === b.tracks && isEqual(fieldsOf(a, TracksRecord), fieldsOf(b, TracksRecord));

function isWithin(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}

export function packTracks(episode: Episode): string {
  const indexOfTraits = new Map<string, number>();
  let last: { traits: Record<string, unknown>; index: number } | undefined;
  function indexOf(traits: Record<string, unknown>): number {
    // Most cues have the traits of the one before.
    if (last && isWithin(traits, last.traits) && isWithin(last.traits, traits)) return last.index;
    const key = JSON.stringify(traits);
    if (!indexOfTraits.has(key)) indexOfTraits.set(key, indexOfTraits.size);
    return (last = { traits, index: indexOfTraits.get(key)! }).index;
  }
  const packCue = ({ event, text, time, line, raw, ...traits }: Cue): unknown[] => {
    const packed = [indexOf(traits), event, text, time ? [time.start, time.end] : (line ?? null)];
    return raw === undefined ? packed : [...packed, raw];
  };
  const cues = episode.tracks.map((track) => track.map(packCue));
  const traits: unknown[] = [...indexOfTraits.keys()].map((key) => JSON.parse(key));
  return JSON.stringify({ version: RECORD_VERSION, ...fieldsOf(episode, TracksRecord), traits, cues });
}

export function packRows(episode: Episode): string {
  const { tracks, rows, others } = episode;
  const pack = (row: Row): unknown[] => packRow(tracks, row);
  const fields = fieldsOf(episode, RowsRecord);
  return JSON.stringify({ version: RECORD_VERSION, ...fields, rows: rows.map(pack), others: others?.map(pack) });
}

function packRow(tracks: Tracks, { cells, state, ...rest }: Row): unknown[] {
  const isBare = state.is === 'suggested' && Object.values(state).filter((field) => field !== undefined).length === 2;
  const packed = [
    ...SIDES.map((column) => cells[column].map((piece) => packPiece(tracks, column, piece))),
    isBare ? state.confidence : state,
  ];
  return Object.values(rest).some(Boolean) ? [...packed, rest] : packed;
}

function packPiece(tracks: Tracks, column: Side, piece: Piece): Piece | number {
  if (piece.cue === undefined || isMarked(piece) || piece.side !== column) return piece;
  return piece.from === 0 && piece.to === tracks[column][piece.cue].text.length ? piece.cue : piece;
}
