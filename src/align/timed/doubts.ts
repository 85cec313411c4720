// Doubts about a pair that do not come from its rivals. Each is a key of `REASONS`.
import type { Pair } from '../../model/pair';
import type { Hold } from '../clock/verdict';
import { imbalance } from './features';
import type { Habits } from './habits';
import { isLyric, type Unit } from './units';

/** The network only compares groupings. Where it has seen nothing like the pair, winning shows little. */
export function objection(
  [a, b]: Pair<readonly Unit[]>,
  habits: Habits,
  { verdict, adrift }: Hold,
): string | undefined {
  if (verdict === 'different') return 'different';
  const start = b[0].cue.time?.start ?? 0;
  if (verdict === 'same' && !isLyric(b[0]) && adrift.some((span) => span.start <= start && start <= span.end))
    return 'clock';
  if (Math.abs(imbalance(a, b, habits)) > 1.3) return 'length';
  return undefined;
}

export function explanation([a, b]: Pair<readonly Unit[]>, habits: Habits): string | undefined {
  if ([...a, ...b].some((unit) => unit.simultaneous)) return 'overlap';
  if (Math.abs(imbalance(a, b, habits)) > 0.8) return 'length';
  if (Math.abs(a[0].start - b[0].start) > 1000 + 4 * habits.jitter.start) return 'timing';
  return undefined;
}
