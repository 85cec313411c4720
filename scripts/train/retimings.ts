// What can be wrong with the times of two real files, done on purpose to episodes whose pairs are known.
import type { Cue } from '../../src/model/cue';
import { ALONE, type Labelled } from './gold';

const MINUTE = 60_000;

/** With side 1's cues moved, each by where it starts. */
export function retimed(episode: Labelled, move: (time: number, start: number, index: number) => number): Labelled {
  const moved = episode.tracks[1].map((cue, index) => {
    const { start, end } = cue.time!;
    return { ...cue, time: { start: Math.round(move(start, start, index)), end: Math.round(move(end, start, index)) } };
  });
  return { ...episode, tracks: [episode.tracks[0], moved] };
}

const endOf = (track: readonly Cue[]): number => track.at(-1)!.time!.end;

/** With a break of some minutes after each of the given shares of side 1. */
export function withBreaks(episode: Labelled, shares: readonly number[]): Labelled {
  const track = episode.tracks[1];
  const breaks = shares.map((share) => {
    const from = Math.floor(share * track.length);
    return (track.find((cue, at) => at > from && cue.time!.start > track[at - 1].time!.end) ?? track[from]).time!.start;
  });
  return retimed(episode, (time, start) => time + 2.3 * MINUTE * breaks.filter((at) => at <= start).length);
}

/** With side 1's file running on from the episode `before` and into the one `after`. */
export function spanning(episode: Labelled, before: Labelled, after: Labelled): Labelled {
  let offset = 0;
  const cues = [before, episode, after].flatMap(({ tracks }) => {
    const from = offset;
    offset += endOf(tracks[1]) + MINUTE;
    return tracks[1].map((cue) => ({ ...cue, time: { start: cue.time!.start + from, end: cue.time!.end + from } }));
  });
  const labels = [before, episode, after].flatMap((each) =>
    each.labels[1].map((label) => (each === episode ? label : ALONE)),
  );
  return {
    ...episode,
    tracks: [episode.tracks[0], cues],
    labels: [episode.labels[0], labels],
  };
}

/** Side 0 of one episode against side 1 of another. */
export const mismatched = (a: Labelled, b: Labelled): Labelled => ({
  ...a,
  tracks: [a.tracks[0], b.tracks[1]],
  labels: [a.labels[0].map(() => ALONE), b.labels[1].map(() => ALONE)],
  sizes: [],
});
