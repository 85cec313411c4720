// Songs that a file does not name: extraction finds those with a style, a note or karaoke of their own.
import { groupsOf, median } from '../base/collections';
import type { Cue } from '../model/cue';
import type { Tracks } from '../model/episode';
import type { Piece, Row } from '../model/row';

/** A verse has at least so many lines, at most so many milliseconds apart, and so many times slower than speech. */
const VERSE = { lines: 5, pause: 12_000, slowness: 1.5 };
/** A look that more of a track's cues have is how it shows speech. */
const MINOR = 0.25;

const FADES = /\\fade?\(/;
const ITALICS = /<i>|\\i1/;

/** How a cue is set apart from speech, as a number that is 0 if it is not. */
const lookOf = ({ raw = '', top }: Cue): number => (top ? 1 : 0) + (FADES.test(raw) ? 2 : ITALICS.test(raw) ? 4 : 0);

function runsOf(cues: readonly Cue[]): Cue[][] {
  const runs: Cue[][] = [];
  for (const [at, cue] of cues.entries()) {
    if (!at || cue.time!.start - cues[at - 1].time!.end > VERSE.pause) runs.push([]);
    runs[runs.length - 1].push(cue);
  }
  return runs;
}

/** In milliseconds a character. */
const paceOf = (cues: readonly Cue[]): number =>
  median(cues.map(({ time, text }) => (time!.end - time!.start) / text.length))!;

/** The cues of a track that are sung, though their kind is dialogue. */
function findUnmarkedLyrics(track: readonly Cue[]): Cue[] {
  const spoken = track.filter(({ time, kind }) => time && kind === 'dialogue');
  const runs = groupsOf(spoken.filter(lookOf), lookOf)
    .filter((alike) => alike.length < track.length * MINOR)
    .flatMap(runsOf)
    .filter(({ length }) => length >= VERSE.lines);
  if (!runs.length) return [];
  const sungPace = paceOf(spoken) * VERSE.slowness;
  return runs.filter((run) => paceOf(run) >= sungPace).flat();
}

/** A row is sung if either side is: often only one file marks its songs. */
export function songFinder(tracks: Tracks): (row: Row) => boolean {
  const unmarked = new Set(tracks.flatMap(findUnmarkedLyrics));
  const isSung = (piece: Piece): boolean => {
    const cue = piece.cue === undefined ? undefined : tracks[piece.side][piece.cue];
    return cue !== undefined && (cue.kind === 'lyric' || unmarked.has(cue));
  };
  return ({ cells }) => cells[0].some(isSung) || cells[1].some(isSung);
}
