// A story and its translation into another script may share no term at all. They still open alike, sentence by sentence.
import { bySide, type Pair } from '../../model/pair';
import { CLEAR_LEAD, measureOrder } from '../prose/parallelism';
import { AlignmentStats } from '../prose/stats';
import type { Profile } from './profile';
import { SIMILAR, type Similarity } from './similarity';

/** A trial takes a few milliseconds. Where there are more pairs of documents than this, those of likeliest lengths are tried. */
const MOST_TRIALS = 1500;

/** A clear lead scores the usual threshold, and a greater one ever nearer 1. */
const scoreOf = (lead: number): number => 1 - (1 - SIMILAR) ** ((lead / CLEAR_LEAD) ** 2);

/** Compares the documents at the `lone` places of each collection. */
export function byOpenings(profiles: Pair<readonly Profile[]>, lone: Pair<readonly number[]>): Similarity[] {
  const meanLength = profiles.map(
    (collection) => collection.reduce((sum, { length }) => sum + length, 0) / collection.length,
  );
  const sizes = bySide((side) => profiles[side].map(({ length }) => Math.log(length / meanLength[side])));
  return lone[0].flatMap((a) => {
    const gap = (b: number): number => Math.abs(sizes[0][a] - sizes[1][b]);
    const nearest = lone[1].toSorted((x, y) => gap(x) - gap(y)).slice(0, Math.ceil(MOST_TRIALS / lone[0].length));
    return nearest.flatMap((b) => {
      const [first, second] = [profiles[0][a], profiles[1][b]];
      const { lead } = measureOrder(
        new AlignmentStats([first.opening, second.opening], { languages: [first.language, second.language] }),
      );
      return lead > CLEAR_LEAD / 2 ? [{ pair: [a, b], score: scoreOf(lead) }] : [];
    });
  });
}
