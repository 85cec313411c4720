// Songs that a file does not name: extraction finds those with a style, a note or karaoke of their own.
import { groupsOf, median } from '../base/collections';
import type { Cue } from '../model/cue';

/** A verse has at least so many lines, each after a pause of at most so many milliseconds, and they are slow. */
const VERSE = { lines: 5, pause: 12_000, duration: 2200 };
/** A look that more of a track's cues have is how it shows speech. */
const MINOR = 0.25;

const FADES = /\\fade?\(/;

/** How a cue is set apart from speech, if it is. */
const lookOf = ({ raw, top }: Cue): string => (raw && FADES.test(raw) ? (top ? 'fading at the top' : 'fading') : '');

function runsOf(cues: readonly Cue[]): Cue[][] {
  const runs: Cue[][] = [];
  for (const [at, cue] of cues.entries()) {
    if (!at || cue.time!.start - cues[at - 1].time!.end > VERSE.pause) runs.push([]);
    runs[runs.length - 1].push(cue);
  }
  return runs;
}

const isVerse = (run: readonly Cue[]): boolean =>
  run.length >= VERSE.lines && median(run.map(({ time }) => time!.end - time!.start))! >= VERSE.duration;

/** The cues of a track that are sung, though their kind is dialogue. */
export function findUnmarkedLyrics(track: readonly Cue[]): Cue[] {
  const apart = track.filter((cue) => cue.time && cue.kind === 'dialogue' && lookOf(cue));
  return groupsOf(apart, lookOf)
    .filter((alike) => alike.length < track.length * MINOR)
    .flatMap(runsOf)
    .filter(isVerse)
    .flat();
}
