// Empty lines at the end of a system's output may be empty translations, or may hide that a line is missing further up.

/** What the lines must gain in overlap, in all and on average, by being moved down. */
const LEAST_GAIN = { total: 0.3, each: 0.05 };
const MOST_MISSING = 5;

/** The share of two texts' characters that they have in common. */
function overlap(a: string, b: string): number {
  const [ofA, ofB] = [new Set(a), new Set(b)];
  return (2 * [...ofA].filter((character) => ofB.has(character)).length) / (ofA.size + ofB.size || 1);
}

/** The line from which an output fits the references better some lines further down, if there is one. */
export function findSlip(lines: readonly string[], references: readonly string[]): number | undefined {
  const filled = lines.findLastIndex(Boolean) + 1;
  let best: { line: number; gain: number } | undefined;
  for (let by = 1; by <= Math.min(MOST_MISSING, references.length - filled); by++) {
    let gain = 0;
    for (let line = filled - 1; line >= 0; line--) {
      gain += overlap(lines[line], references[line + by]) - overlap(lines[line], references[line]);
      if (gain > Math.max(LEAST_GAIN.total, LEAST_GAIN.each * (filled - line), best?.gain ?? 0)) best = { line, gain };
    }
  }
  return best?.line;
}
