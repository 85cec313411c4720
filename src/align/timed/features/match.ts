// The evidence for one side's cues in what lies opposite them.
import { featureTable } from '../../../base/feature-table';
import type { CueRun } from '../run';
import type { Surroundings } from '../surroundings';
import type { Utterance } from '../unit';
import { indicator, soft } from './scale';

/** Whether the other side's edge lies nearer to a break inside a cue than to the cue's own edge, and how firm that is. */
const NEARER_BREAK = featureTable(['gain', 'openness']);

function writeNearerBreak(out: Float32Array, base: number, unit: Utterance, edge: number, opposite: number): void {
  const { start, end, speech } = unit;
  let gain = 0;
  let openness = 0;
  for (let at = 0; at < speech.breaks.length; at++) {
    const inner = speech.breaks[at];
    const nearer = Math.abs(opposite - edge) - Math.abs(opposite - start - inner.share * (end - start));
    if (nearer <= gain) continue;
    gain = nearer;
    openness = inner.openness;
  }
  out[base + NEARER_BREAK.at.gain] = soft(gain / 400);
  out[base + NEARER_BREAK.at.openness] = soft(gain / 400) * openness;
}

/** How each cue of a run is borne out by the run opposite, and by its rivals. */
export const MATCH = featureTable([
  'tokensFound',
  'tokensElsewhere',
  'tokensMissing',
  'leastFound',
  'leastOverlap',
  'leastShown',
  'facesOthers',
  'mostlyElsewhere',
  { start: NEARER_BREAK, end: NEARER_BREAK },
]);

export function writeMatch(
  out: Float32Array,
  base: number,
  run: CueRun,
  other: CueRun | undefined,
  surroundings: readonly Surroundings[],
): void {
  const { at } = MATCH;
  const { items, units } = run;
  let found = 0;
  let elsewhere = 0;
  let missing = 0;
  let leastFound = Infinity;
  let leastOverlap = 1;
  let leastShown = 1;
  let outside = 0;
  const within = other?.bits ?? 0;
  for (let index = 0; index < items.length; index++) {
    const { places, weights, covered } = surroundings[items[index]];
    const { start, end, shown } = units[index];
    let own = 0;
    for (let token = 0; token < places.length; token++) {
      if (places[token] & within) own += weights[token];
      else elsewhere += weights[token];
    }
    found += own;
    missing += surroundings[items[index]].missing;
    leastFound = Math.min(leastFound, own);
    const overlap = other ? (Math.min(end, other.end) - Math.max(start, other.start)) / (end - start) : 0;
    const seen = other ? Math.min(shown.end, other.shown.end) - Math.max(shown.start, other.shown.start) : 0;
    leastOverlap = Math.min(leastOverlap, overlap);
    leastShown = Math.min(leastShown, seen / (shown.end - shown.start));
    outside = Math.max(outside, covered - Math.max(0, overlap));
  }
  out[base + at.tokensFound] = soft(found);
  out[base + at.tokensElsewhere] = soft(elsewhere);
  out[base + at.tokensMissing] = soft(missing);
  out[base + at.leastFound] = items.length > 1 ? soft(leastFound) : 0;
  out[base + at.leastOverlap] = Math.max(-1, leastOverlap);
  out[base + at.leastShown] = Math.max(-1, leastShown);
  out[base + at.facesOthers] = outside;
  out[base + at.mostlyElsewhere] = indicator(elsewhere > found);
  if (!other) return;
  const first = units[0];
  const last = units[units.length - 1];
  writeNearerBreak(out, base + at.start, first, first.start, other.start);
  writeNearerBreak(out, base + at.end, last, last.end, other.end);
}
