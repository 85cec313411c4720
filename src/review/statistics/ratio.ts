export interface Estimate {
  readonly value: number;
  /** The 95% interval. Items that are all alike give none: nothing shows how far others might differ. */
  readonly interval?: readonly [low: number, high: number];
}

const ROUNDING = 1e-12;

const SMALL_SAMPLES = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Student's t for a two-sided 95% interval; past the table, Fisher's series is right to three digits. */
const student = (freedom: number): number =>
  SMALL_SAMPLES[freedom - 1] ?? 1.96 + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;

/**
 * A mean or a rate: the sum of amounts over the sum of weights. Five answers about one item are not five samples of
 * the corpus, so each item is added once, with its totals, and the interval is the ratio estimator's over items.
 */
export class Ratio {
  private items = 0;
  private amounts = 0;
  private weights = 0;
  private amountSquares = 0;
  private weightSquares = 0;
  private products = 0;

  add(amount: number, weight: number): void {
    if (!weight) return;
    this.items++;
    this.amounts += amount;
    this.weights += weight;
    this.amountSquares += amount * amount;
    this.weightSquares += weight * weight;
    this.products += amount * weight;
  }

  /** The interval is cut to the values that the scale can take. */
  estimate([least, most]: readonly [number, number] = [0, 1]): Estimate | undefined {
    if (!this.items) return undefined;
    const value = this.amounts / this.weights;
    const residuals = this.amountSquares - 2 * value * this.products + value ** 2 * this.weightSquares;
    if (residuals <= ROUNDING * this.amountSquares) return { value };
    const margin = (student(this.items - 1) * Math.sqrt((residuals * this.items) / (this.items - 1))) / this.weights;
    return { value, interval: [Math.max(least, value - margin), Math.min(most, value + margin)] };
  }
}
