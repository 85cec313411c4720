// From gold episodes to the examples that the timed aligner's network is fitted on.
import { measureTiming } from '../../src/align/clock';
import { FEATURES } from '../../src/align/timed/features';
import { prepareTracks, timedLattice } from '../../src/align/timed/lattice';
import type { Utterance } from '../../src/align/timed/unit';
import { indexTokens } from '../../src/align/tokens';
import type { Random } from '../../src/base/random';
import type { ClockMap } from '../../src/model/clock';
import { bySide, SIDES, type Pair } from '../../src/model/pair';
import {
  broadcast,
  cutElsewhere,
  disguised,
  excerpt,
  jittered,
  recut,
  swapped,
  thinned,
  wholeScreens,
} from './augmentations';
import { exampleOf, type Example } from './fit';
import { agreement, type Labelled } from './gold';

/** Cues in one example, and so in one step of descent. */
const SLICE = 250;

/** The cues in runs of about `SLICE`, parted in silences that no gold pair spans. */
function slicesOf(units: Pair<readonly Utterance[]>, { labels }: Labelled): Pair<number[]>[] {
  const cues = SIDES.flatMap((side) => units[side].map((unit, cue) => ({ side, cue, unit, label: labels[side][cue] })));
  cues.sort((a, b) => a.unit.start - b.unit.start);
  const lastPlace = new Map(cues.map(({ label }, place) => [label, place]));
  const slices: Pair<number[]>[] = [[[], []]];
  let [open, size, end] = [0, 0, 0];
  for (const [place, { side, cue, unit, label }] of cues.entries()) {
    if (size++ > SLICE && open < place && unit.start > end && cues.length - place > SLICE / 3) {
      slices.push([[], []]);
      size = 0;
    }
    slices.at(-1)![side].push(cue);
    if (label >= 0) open = Math.max(open, lastPlace.get(label)!);
    end = Math.max(end, unit.end);
  }
  return slices;
}

function sliceExamples(episode: Labelled, clock: ClockMap, keep: () => boolean = () => true): Example[] {
  const prepared = prepareTracks(episode, indexTokens(episode), clock);
  const { units } = prepared;
  const agrees = agreement(episode);
  return slicesOf(units, episode)
    .filter(keep)
    .map((cues) => {
      const lattice = timedLattice(
        prepared,
        bySide((side) => cues[side].map((cue) => units[side][cue])),
      );
      return exampleOf(lattice, FEATURES.size, (items) =>
        agrees(bySide((side) => items[side].map((item) => cues[side][item]))),
      );
    });
}

/** The episode itself, and parts of altered copies. A bilingual file is all one-to-one, so it serves only recut. */
export function augmentedExamples(episode: Labelled, random: Random): Example[] {
  const { clock } = measureTiming(episode);
  const sometimes = (share: number) => () => random() < share;
  const altered = () => {
    const thin = thinned(episode, 0.02, random);
    if (!episode.bilingual) return thin;
    const cut = recut(cutElsewhere(thin, 0.03, random), 0.2 * random(), random);
    return jittered(cut, random() < 0.5 ? 0 : 600 * random(), random);
  };
  const foreign = swapped(disguised(altered(), Math.floor(random() * 2)));
  const small = excerpt(
    altered(),
    Math.floor(random() * Math.max(0, episode.sizes.length - 20)),
    4 + Math.floor(random() * 16),
  );
  const captioned = episode.kind === 'broadcast-cc' ? episode : broadcast(episode, random);
  return [
    ...sliceExamples(episode.bilingual ? altered() : episode, clock, sometimes(episode.bilingual ? 0.5 : 1)),
    ...sliceExamples(disguised(altered()), clock, sometimes(0.25)),
    ...sliceExamples(foreign, measureTiming(foreign).clock, sometimes(0.12)),
    ...sliceExamples(small, clock),
    ...sliceExamples(captioned, clock, sometimes(episode.kind === 'broadcast-cc' ? 0 : 0.3)),
    ...sliceExamples(wholeScreens(captioned), clock, sometimes(episode.kind === 'broadcast-cc' ? 1 : 0.15)),
  ];
}

/** An episode in sentences, both ways round, as it is and with some sentences missing. */
export const sentenceExamples = (episode: Labelled, random: Random): Example[] =>
  [episode, swapped(episode), thinned(episode, 0.02, random), swapped(thinned(episode, 0.02, random))].flatMap((each) =>
    sliceExamples(each, measureTiming(each).clock),
  );
