import { isEqual } from '../../../base/equal';
import type { Span } from '../../../model/cue';
import type { Episode } from '../../../model/episode';
import type { Piece, Row } from '../../../model/row';
import { pieceSpan, rowSpan } from '../../../model/text';

export type ClockedTracks = Pick<Episode, 'tracks' | 'clock'>;

const SCREEN_LINES = 6;

/** The lines of one caption screen share a time, as do the parts of a cue. Each is drawn over its share of it. */
export function spokenSpan(timed: ClockedTracks, piece: Piece): Span | undefined {
  const span = pieceSpan(timed, piece);
  if (!span || piece.cue === undefined) return undefined;
  const track = timed.tracks[piece.side];
  const { time, text } = track[piece.cue];
  const [before, after] = [-1, 1].map((step) => {
    let characters = 0;
    for (
      let cue = piece.cue + step;
      Math.abs(cue - piece.cue) < SCREEN_LINES && isEqual(track[cue]?.time, time);
      cue += step
    )
      characters += track[cue].text.length;
    return characters;
  });
  const each = (span.end - span.start) / (before + text.length + after);
  return { start: span.start + (before + piece.from) * each, end: span.start + (before + piece.to) * each };
}

/** Rows are in time order but for swaps and links, so a search goes on for this many rows past the last hit. */
const SLACK = 8;
/** A file whose times are all alike would otherwise put every row in view. */
const REACH = 200;

export function rowsWithin(timed: ClockedTracks, rows: readonly Row[], near: number, { start, end }: Span): number[] {
  const found: number[] = [];
  for (const step of [-1, 1]) {
    for (
      let index = near + Math.max(step, 0), beyond = 0;
      rows[index] && beyond < SLACK && Math.abs(index - near) < REACH;
      index += step
    ) {
      const span = rowSpan(timed, rows[index]);
      if (span && span.end > start && span.start < end) found.push(index);
      else if (span && (step > 0 ? span.start >= end : span.end <= start)) beyond++;
    }
  }
  return found.sort((a, b) => a - b);
}
