import { sum } from '../../base/collections';

export type Level = 'nominal' | 'ordinal';

/** Krippendorff's alpha, gathered a unit at a time. It allows any number of reviewers, and missing answers. */
export class Agreement {
  private readonly coincidences: number[][];

  constructor(categories: number) {
    this.coincidences = Array.from({ length: categories }, () => Array<number>(categories).fill(0));
  }

  /** `counts` says how many of one unit's answers fell in each category. */
  add(counts: readonly number[]): void {
    const others = sum(counts) - 1;
    if (others < 1) return;
    for (let a = 0; a < counts.length; a++) {
      for (let b = 0; b < counts.length; b++) {
        this.coincidences[a][b] += (counts[a] * (counts[b] - Number(a === b))) / others;
      }
    }
  }

  /** Undefined until some unit has two answers and the answers vary. */
  alpha(level: Level): number | undefined {
    const totals = this.coincidences.map(sum);
    const distance = (a: number, b: number): number =>
      level === 'nominal' ? 1 : (sum(totals.slice(a, b + 1)) - (totals[a] + totals[b]) / 2) ** 2;
    let observed = 0;
    let expected = 0;
    for (let b = 1; b < totals.length; b++) {
      for (let a = 0; a < b; a++) {
        observed += this.coincidences[a][b] * distance(a, b);
        expected += totals[a] * totals[b] * distance(a, b);
      }
    }
    return expected ? 1 - ((sum(totals) - 1) * observed) / expected : undefined;
  }
}
