// Corpus BLEU and chrF over characters, as sacreBLEU gives them with `-tok char` and otherwise its defaults.

export interface Metrics {
  readonly bleu: number;
  readonly chrf: number;
}

const BLEU_ORDER = 4;
const CHRF_ORDER = 6;
/** chrF2 weighs recall twice as much as precision. */
const BETA = 2;

/** Counts of the n-grams of one length. */
interface Overlap {
  output: number;
  /** The output's, in lines whose reference is long enough to have any. */
  comparable: number;
  reference: number;
  shared: number;
}

const charactersOf = (text: string): string[] => [...text.replace(/\p{White_Space}/gu, '')];

const gramsOf = (characters: readonly string[], length: number): string[] =>
  characters.slice(length - 1).map((_, at) => characters.slice(at, at + length).join(''));

function overlapOf(outputs: readonly string[][], references: readonly string[][], length: number): Overlap {
  const overlap = { output: 0, comparable: 0, reference: 0, shared: 0 };
  outputs.forEach((characters, line) => {
    const [output, reference] = [gramsOf(characters, length), gramsOf(references[line], length)];
    const unmatched = new Map<string, number>();
    for (const gram of reference) unmatched.set(gram, (unmatched.get(gram) ?? 0) + 1);
    for (const gram of output) {
      const left = unmatched.get(gram) ?? 0;
      if (left > 0) overlap.shared++;
      unmatched.set(gram, left - 1);
    }
    overlap.output += output.length;
    overlap.reference += reference.length;
    if (reference.length) overlap.comparable += output.length;
  });
  return overlap;
}

const mean = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0) / values.length;

function bleuOf(overlaps: readonly Overlap[]): number {
  if (!overlaps[0].shared || overlaps.some(({ output }) => !output)) return 0;
  // Each length with no match at all counts as half as many matches as the last such.
  let smoothed = 1;
  const logPrecisions = overlaps.map(({ shared, output }) => Math.log((shared || (smoothed /= 2)) / output));
  const brevity = Math.min(0, 1 - overlaps[0].reference / overlaps[0].output);
  return 100 * Math.exp(brevity + mean(logPrecisions));
}

function chrfOf(overlaps: readonly Overlap[]): number {
  if (!overlaps[0].shared) return 0;
  const counted = overlaps.filter(({ comparable }) => comparable);
  const precision = mean(counted.map(({ shared, comparable }) => shared / comparable));
  const recall = mean(counted.map(({ shared, reference }) => shared / reference));
  return (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}

export function metricsOf(outputs: readonly string[], references: readonly string[]): Metrics {
  const [spelled, expected] = [outputs.map(charactersOf), references.map(charactersOf)];
  const overlaps = Array.from({ length: CHRF_ORDER }, (_, at) => overlapOf(spelled, expected, at + 1));
  return { bleu: bleuOf(overlaps.slice(0, BLEU_ORDER)), chrf: chrfOf(overlaps) };
}
