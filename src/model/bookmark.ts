// A row's index shifts with every merge and split. A bookmark names its cues, and so finds what has become of it.
import { cueIdsOf } from './cue-ids';
import type { Episode } from './episode';
import { piecesOf, type Row } from './row';

export interface Bookmark {
  /** Of the episode. */
  readonly id: string;
  readonly cues: readonly string[];
}

/** Typed text has no cue, and goes by its signature. */
function cuesIn(episode: Episode, row: Row): string[] {
  const ids = cueIdsOf(episode);
  return piecesOf(row).map((piece) =>
    piece.cue === undefined ? `${piece.correction.by}@${piece.correction.at}` : ids[piece.side][piece.cue],
  );
}

export const bookmarkRows = (episode: Episode, indexes: readonly number[]): Bookmark => ({
  id: episode.id,
  cues: indexes.flatMap((index) => cuesIn(episode, episode.rows[index])),
});

/** The indexes of the rows that now hold any of its cues. */
export const findBookmarked = (episode: Episode, { cues }: Bookmark): number[] =>
  [...episode.rows.keys()].filter((index) => cuesIn(episode, episode.rows[index]).some((cue) => cues.includes(cue)));
