// Doubts about a pair that do not come from its rivals.
import { replies } from '../../languages/questions';
import type { Judgement } from '../../meaning';
import type { Pair } from '../../model/pair';
import type { ClockFit } from '../clock/verdict';
import type { PreparedTracks } from './lattice';
import { imbalance, type CueRun } from './run';
import { areOtherLines } from './songs';
import type { TrackStats } from './track-stats';
import { shareToken, type Utterance } from './unit';

/** Logarithms of how much more one side says than is usual: 2.2 times may explain a doubt, and 3.7 times makes one. */
const IMBALANCE = { notable: 0.8, extreme: 1.3 };
/** Starts this far apart explain a doubt: so many milliseconds and so many times the tracks' jitter. */
const LATE = { base: 1000, jitters: 4 };
/** Where the model of meaning is this sure of a pair, its odd shape is no reason for doubt. */
const PLAINLY_COMPLETE = 0.9;

/** A cue of two voices faces a single voice, while someone else speaks too. */
const isTangled = (own: readonly Utterance[], opposite: readonly Utterance[]): boolean =>
  opposite.length === 1 &&
  opposite[0].simultaneous &&
  !opposite[0].marks.turn &&
  own.some(({ marks, interjection }) => marks.turn && !interjection);

const isGaspForWords = (own: readonly Utterance[], opposite: readonly Utterance[]): boolean =>
  own.every(({ speech, text }) => speech.filler && !replies(text)) &&
  opposite.some(({ speech }) => !speech.filler && speech.length >= 2) &&
  !own.some((unit) => opposite.some((other) => shareToken(unit, other)));

/** The network only compares groupings. Where it has seen nothing like the pair, winning shows little. */
export function findVeto(
  runs: Pair<CueRun>,
  { stats, rarity }: PreparedTracks,
  { verdict, adrift }: ClockFit,
  judgement?: Judgement,
): string | undefined {
  if (verdict === 'different') return 'different';
  const [a, b] = [runs[0].units, runs[1].units];
  const start = b[0].cue.time?.start ?? 0;
  const isAdrift = adrift.some((span) => span.start <= start && start <= span.end);
  if (b[0].lyric ? areOtherLines([a, b], rarity) : isAdrift) return 'clock';
  if (judgement && judgement.complete > PLAINLY_COMPLETE) return undefined;
  if (Math.abs(imbalance(...runs, stats)) > IMBALANCE.extreme) return 'length';
  if (isTangled(a, b) || isTangled(b, a)) return 'overlap';
  return isGaspForWords(a, b) || isGaspForWords(b, a) ? 'weak' : undefined;
}

export function explainDoubt(runs: Pair<CueRun>, stats: TrackStats): string | undefined {
  const [a, b] = [runs[0].units, runs[1].units];
  if ([...a, ...b].some((unit) => unit.simultaneous)) return 'overlap';
  if (Math.abs(imbalance(...runs, stats)) > IMBALANCE.notable) return 'length';
  if (Math.abs(a[0].start - b[0].start) > LATE.base + LATE.jitters * stats.jitter.start) return 'timing';
  return undefined;
}
