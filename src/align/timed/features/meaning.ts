// The evidence in what the words mean, where there is a model for the two languages.
import { featureTable } from '../../../base/feature-table';
import type { CueRun } from '../run';
import { bitOf, type Surroundings } from '../surroundings';

/** Doubles cosines, to fill the network's range. */
const SCALE = 2;

/** How well a part of a run fits the run opposite, and the best of the other cues nearby. */
const PART = featureTable(['fits', 'fitsElsewhere', 'betterElsewhere']);

/** The dot product of a part with the run opposite. */
function productWith(other: CueRun | undefined, near: readonly number[], products: readonly number[]): number {
  let product = 0;
  if (other) for (let at = 0; at < near.length; at++) if (bitOf(near[at]) & other.bits) product += products[at];
  return product;
}

function writePart(
  out: Float32Array,
  base: number,
  other: CueRun | undefined,
  around: Surroundings,
  products: readonly number[],
): void {
  const { near, magnitudes } = around;
  let elsewhere = 0;
  let best = 0;
  for (let at = 0; at < near.length; at++) {
    const similarity = products[at] / magnitudes[at];
    if (other && bitOf(near[at]) & other.bits) best = Math.max(best, similarity);
    else elsewhere = Math.max(elsewhere, similarity);
  }
  out[base + PART.at.fits] = SCALE * best;
  out[base + PART.at.fitsElsewhere] = SCALE * elsewhere;
  out[base + PART.at.betterElsewhere] = 2 * SCALE * Math.max(0, elsewhere - best);
}

export const MEANING = featureTable([
  'similarity',
  'leastFits',
  'betterWithoutFirst',
  'betterWithoutLast',
  { firstCue: PART, lastCue: PART, firstClause: PART, lastClause: PART },
]);

export function writeMeaning(
  out: Float32Array,
  base: number,
  { items, units, magnitudes }: CueRun,
  other: CueRun | undefined,
  surroundings: readonly Surroundings[],
): void {
  const { at } = MEANING;
  const last = items.length - 1;
  const opening = surroundings[items[0]];
  const closing = surroundings[items[last]];
  writePart(out, base + at.firstCue, other, opening, opening.whole);
  writePart(out, base + at.lastCue, other, closing, closing.whole);
  writePart(out, base + at.firstClause, other, opening, opening.firstClause);
  writePart(out, base + at.lastClause, other, closing, closing.lastClause);
  if (!other) return;

  const opposite = (other.magnitudes.whole || 1) / SCALE;
  let total = 0;
  let ofFirst = 0;
  let ofLast = 0;
  let leastFits = Infinity;
  for (let index = 0; index <= last; index++) {
    const { near, whole } = surroundings[items[index]];
    const fits = productWith(other, near, whole) / opposite;
    leastFits = Math.min(leastFits, fits);
    ofLast = fits * units[index].embeddings!.magnitude;
    if (index === 0) ofFirst = ofLast;
    total += ofLast;
  }
  const similarity = total / (magnitudes.whole || 1);
  out[base + at.similarity] = similarity;
  if (!last) return;
  out[base + at.leastFits] = leastFits;
  out[base + at.betterWithoutFirst] = 2 * ((total - ofFirst) / (magnitudes.withoutFirst || 1) - similarity);
  out[base + at.betterWithoutLast] = 2 * ((total - ofLast) / (magnitudes.withoutLast || 1) - similarity);
}
