// A row's index shifts with every merge and split. A bookmark names its text, and so finds what has become of it.
import { addTo } from '../base/collections';
import { cueIdsOf } from './cue-ids';
import type { Episode } from './episode';
import { cuePiecesOf, piecesOf, type Piece } from './row';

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
function rangesOf(episode: Episode, pieces: readonly Piece[]): CueRange[] {
  const ids = cueIdsOf(episode);
  return pieces.map((piece) =>
    piece.cue === undefined
      ? { cue: `${piece.correction.by}@${piece.correction.at}`, from: 0, to: 1 }
      : { cue: ids[piece.side][piece.cue], from: piece.from, to: piece.to },
  );
}

export const bookmarkRows = (episode: Episode, indexes: readonly number[]): Bookmark => ({
  id: episode.id,
  ranges: rangesOf(
    episode,
    indexes.flatMap((index) => piecesOf(episode.rows[index])),
  ),
});

/** Spot checks are stored under it. */
export const bookmarkKey = ({ id, ranges }: Bookmark): string =>
  `${id}/${ranges.map(({ cue, from }) => (from ? `${cue} ${from}` : cue)).join()}`;

/** One string, for a link, or where so many are stored that objects would be slow to read. */
export const packBookmark = ({ id, ranges }: Bookmark): string =>
  [id, ...ranges.map(({ cue, from, to }) => `${cue},${from},${to}`)].join(';');

export function unpackBookmark(packed: string): Bookmark {
  const [id, ...ranges] = packed.split(';');
  return {
    id,
    ranges: ranges.map((range) => range.split(',')).map(([cue, from, to]) => ({ cue, from: +from, to: +to })),
  };
}

export const episodeIdIn = (packed: string): string => packed.slice(0, packed.indexOf(';'));

type RowsByCue = Map<string, { readonly range: CueRange; readonly index: number }[]>;

const known = new WeakMap<Episode, RowsByCue>();

function rowsByCue(episode: Episode): RowsByCue {
  if (!known.has(episode)) {
    const byCue: RowsByCue = new Map();
    episode.rows.forEach((row, index) => {
      // One action on many pairs signs them all alike, so typed text names only a row that has no cue.
      const pieces = cuePiecesOf(row);
      for (const range of rangesOf(episode, pieces.length ? pieces : piecesOf(row)))
        addTo(byCue, range.cue, { range, index });
    });
    known.set(episode, byCue);
  }
  return known.get(episode)!;
}

/** The indexes of the rows that now hold any of its text. */
export function findBookmarked(episode: Episode, { ranges }: Bookmark): number[] {
  const byCue = rowsByCue(episode);
  const found: number[] = [];
  for (const { cue, from, to } of ranges)
    for (const { range, index } of byCue.get(cue) ?? [])
      if (range.from < to && from < range.to && !found.includes(index)) found.push(index);
  return found.sort((a, b) => a - b);
}
