// Doubts about a pair that do not come from its rivals.
import { replies } from '../../languages/questions';
import type { Pair } from '../../model/pair';
import type { ClockFit } from '../clock/verdict';
import { imbalance } from './features/pair';
import type { PreparedTracks } from './lattice';
import { areOtherLines } from './songs';
import type { TrackStats } from './track-stats';
import { shareToken, type Unit } from './unit';

type Cells = Pair<readonly Unit[]>;

/** A cue of two voices faces a single voice, while someone else speaks too. */
const isTangled = (own: readonly Unit[], [first, ...others]: readonly Unit[]): boolean =>
  first.simultaneous &&
  !first.cue.turn &&
  !others.length &&
  own.some(({ cue, interjection }) => cue.turn && !interjection);

const isGaspForWords = (own: readonly Unit[], opposite: readonly Unit[]): boolean =>
  own.every(({ speech, cue }) => speech.filler && !replies(cue.text)) &&
  opposite.some(({ speech }) => !speech.filler && speech.length >= 2) &&
  !own.some((unit) => opposite.some((other) => shareToken(unit, other)));

/** The network only compares groupings. Where it has seen nothing like the pair, winning shows little. */
export function findVeto(
  cells: Cells,
  { stats, rarity }: PreparedTracks,
  { verdict, adrift }: ClockFit,
): string | undefined {
  if (verdict === 'different') return 'different';
  const [{ cue, lyric }] = cells[1];
  const start = cue.time?.start ?? 0;
  const isAdrift = adrift.some((span) => span.start <= start && start <= span.end);
  if (lyric ? areOtherLines(cells, rarity) : isAdrift) return 'clock';
  if (Math.abs(imbalance(...cells, stats)) > 1.3) return 'length';
  const [a, b] = cells;
  if (isTangled(a, b) || isTangled(b, a)) return 'overlap';
  return isGaspForWords(a, b) || isGaspForWords(b, a) ? 'weak' : undefined;
}

export function explainDoubt([a, b]: Cells, stats: TrackStats): string | undefined {
  if ([...a, ...b].some((unit) => unit.simultaneous)) return 'overlap';
  if (Math.abs(imbalance(a, b, stats)) > 0.8) return 'length';
  if (Math.abs(a[0].start - b[0].start) > 1000 + 4 * stats.jitter.start) return 'timing';
  return undefined;
}
