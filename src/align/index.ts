import { onSharedClock, type ClockMap } from '../model/clock';
import type { Episode, Tracks } from '../model/episode';
import { SIDES, type Pair } from '../model/pair';
import { cuePiecesOf, isDoubtful, isTouched, type CuePiece, type Row } from '../model/row';
import { pieceSpan, rowSpan, wholeCue } from '../model/text';

export type Verdict = 'same' | 'different' | 'unknown';
type Texts = Pick<Episode, 'tracks' | 'languages'>;
type Timed = Pick<Episode, 'tracks' | 'clock'>;

export interface Readings {
  readonly at: number;
  readonly count: number;
  readonly readings: readonly { readonly rows: readonly Row[]; readonly probability: number }[];
}

/** The shift that most starts agree on, and the share of cues that do. */
function commonShift(tracks: Tracks): { shift: number; share: number } {
  const [a, b] = tracks.map((track) => track.flatMap((cue) => cue.time?.start ?? []).slice(0, 500));
  const votes = new Map([[0, 2]]);
  for (const bin of a.flatMap((x) => b.map((y) => Math.round((x - y) / 400))))
    votes.set(bin, (votes.get(bin) ?? 0) + 1);
  const [bin, count] = [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { shift: bin * 400, share: count / Math.min(a.length, b.length) };
}

function byOverlap(timed: Timed, pieces: CuePiece[]): Row[] {
  const spanOf = (piece: CuePiece) =>
    pieceSpan(timed, piece) ?? { start: piece.cue * 1000, end: piece.cue * 1000 + 900 };
  const groups: CuePiece[][] = [];
  let end = -Infinity;
  for (const piece of pieces.toSorted((a, b) => spanOf(a).start - spanOf(b).start)) {
    if (spanOf(piece).start > end - 400) groups.push([]);
    groups.at(-1)?.push(piece);
    end = Math.max(end, spanOf(piece).end);
  }
  return groups.map((group) => ({
    cells: [group.filter(({ side }) => side === 0), group.filter(({ side }) => side === 1)],
    state:
      group.length > 3 ? { is: 'suggested', confidence: 0.5, reason: 'split' } : { is: 'suggested', confidence: 0.95 },
  }));
}

export function judgeMatch({ tracks }: Texts): Verdict {
  return commonShift(tracks).share > 0.3 ? 'same' : 'unknown';
}

export function alignTracks(texts: Texts): { rows: Row[]; clock: ClockMap; verdict: Verdict } {
  const { tracks } = texts;
  const { shift } = commonShift(tracks);
  const clock = shift ? [{ from: 0, rate: 1, shift }] : [];
  const pieces = SIDES.flatMap((side) => tracks[side].map((_, cue) => wholeCue(tracks, side, cue)));
  return { rows: byOverlap({ tracks, clock }, pieces), clock, verdict: judgeMatch(texts) };
}

/** Aligns the untouched rows again. New pins find the clock anew; a given clock is used as it is. */
export function realign(
  episode: Episode,
  options: { pins?: readonly Pair<number>[]; clock?: ClockMap } = {},
): { rows: Row[]; clock: ClockMap } {
  const { tracks } = episode;
  const [a, b] = SIDES.map((side) => tracks[side][options.pins?.at(-1)?.[side] ?? -1]?.time);
  const pinned = a && b && [{ from: 0, rate: 1, shift: a.start - onSharedClock([], b).start }];
  const timed = { tracks, clock: options.clock ?? pinned ?? episode.clock };
  const fresh = byOverlap(timed, episode.rows.filter((row) => !isTouched(row)).flatMap(cuePiecesOf));
  const startOf = (row: Row) => rowSpan(timed, row)?.start ?? 0;
  const rows = [...episode.rows.filter(isTouched), ...fresh].sort((x, y) => startOf(x) - startOf(y));
  return { rows, clock: timed.clock };
}

/** Other ways to group the `count` rows from `at`, likeliest first. The present grouping is not among them. */
export function otherReadings(episode: Episode, rowIndex: number): Readings {
  const row = episode.rows[rowIndex];
  const { cells, state } = row;
  if (!isDoubtful(row) || isTouched(row) || cells.some((cell) => cell.length < 2))
    return { at: rowIndex, count: 1, readings: [] };
  const rows: Row[] = [
    { cells: [cells[0].slice(0, 1), cells[1].slice(0, 1)], state },
    { cells: [cells[0].slice(1), cells[1].slice(1)], state },
  ];
  return { at: rowIndex, count: 1, readings: [{ rows, probability: 0.5 }] };
}
