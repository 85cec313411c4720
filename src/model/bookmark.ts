// A row's index shifts with every merge and split. A bookmark names its text, and so finds what has become of it.
import { cueIdsOf } from './cue-ids';
import type { Episode } from './episode';
import { piecesOf, type Row } from './row';

/** A range of the cue with this id. The rest of the cue may be in another row. */
export interface CueRange {
  readonly cue: string;
  readonly from: number;
  readonly to: number;
}

export interface Bookmark {
  /** Of the episode. */
  readonly id: string;
  readonly ranges: readonly CueRange[];
}

/** Typed text has no cue, and goes by its signature. */
function rangesIn(episode: Episode, row: Row): CueRange[] {
  const ids = cueIdsOf(episode);
  return piecesOf(row).map((piece) =>
    piece.cue === undefined
      ? { cue: `${piece.correction.by}@${piece.correction.at}`, from: 0, to: 1 }
      : { cue: ids[piece.side][piece.cue], from: piece.from, to: piece.to },
  );
}

export const bookmarkRows = (episode: Episode, indexes: readonly number[]): Bookmark => ({
  id: episode.id,
  ranges: indexes.flatMap((index) => rangesIn(episode, episode.rows[index])),
});

/** Spot checks are stored under it. */
export const bookmarkKey = ({ id, ranges }: Bookmark): string =>
  `${id}/${ranges.map(({ cue, from }) => (from ? `${cue} ${from}` : cue)).join()}`;

/** The indexes of the rows that now hold any of its text. */
export function findBookmarked(episode: Episode, { ranges }: Bookmark): number[] {
  const isBookmarked = ({ cue, from, to }: CueRange): boolean =>
    ranges.some((range) => range.cue === cue && range.from < to && from < range.to);
  return [...episode.rows.keys()].filter((index) => rangesIn(episode, episode.rows[index]).some(isBookmarked));
}
