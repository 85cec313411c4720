import type { Question } from '../round/questions';
import { Ratio, type Estimate } from '../statistics/ratio';

/** How some answers fell. */
export interface Spread {
  /** By the question's categories. */
  readonly counts: readonly number[];
  /** Where the question has scores. */
  readonly mean?: Estimate;
}

export class SpreadTally {
  private readonly counts: number[];
  private readonly ratio = new Ratio();

  constructor(private readonly question: Question) {
    this.counts = question.categories.map(() => 0);
  }

  /** The categories of the answers about one item. */
  add(categories: readonly number[]): void {
    let score = 0;
    for (const category of categories) {
      this.counts[category]++;
      score += this.question.scores?.[category] ?? 0;
    }
    this.ratio.add(score, categories.length);
  }

  result(): Spread {
    const { scores } = this.question;
    return { counts: this.counts, mean: scores && this.ratio.estimate([scores[0], scores[scores.length - 1]]) };
  }
}

/** A spread for each person, group or system that turns up. */
export class Breakdown<Key> {
  private readonly tallies = new Map<Key, SpreadTally>();

  constructor(private readonly question: Question) {}

  add(key: Key, categories: readonly number[]): void {
    let tally = this.tallies.get(key);
    if (!tally) this.tallies.set(key, (tally = new SpreadTally(this.question)));
    tally.add(categories);
  }

  result(): Map<Key, Spread> {
    return new Map(Array.from(this.tallies, ([key, tally]) => [key, tally.result()]));
  }
}
