// The evidence about one candidate, as the network's inputs. Changing any of it means training again.
import { featureTable } from '../../../base/feature-table';
import type { Pair, Side } from '../../../model/pair';
import type { Candidate } from '../candidates';
import type { CueRun } from '../run';
import type { Surroundings } from '../surroundings';
import type { TrackStats } from '../track-stats';
import { MATCH, writeMatch } from './match';
import { MEANING, writeMeaning } from './meaning';
import { FORM, TIMES, writeForm, writeTimes } from './pair';
import { RUN, writeRun } from './run';
import { indicator, soft } from './scale';

/** How usual it is in this track for a cue to have no counterpart. */
const ALONE = featureTable(['is', 'trackOftenAlone', 'trackMarksSpeakers', 'tracksShareTokens']);

function writeAlone(out: Float32Array, base: number, side: Side, stats: TrackStats): void {
  const { at } = ALONE;
  out[base + at.is] = 1;
  out[base + at.trackOftenAlone] = soft(8 * stats.alone[side]);
  out[base + at.trackMarksSpeakers] = soft(5 * stats.speakers[side]);
  out[base + at.tracksShareTokens] = stats.sharing;
}

const EPISODE = featureTable(['startJitter', 'endJitter', 'stackedRows0', 'stackedRows1', 'knowsMeaning']);

function writeEpisode(out: Float32Array, base: number, { jitter, rows, knowsMeaning }: TrackStats): void {
  const { at } = EPISODE;
  out[base + at.startJitter] = Math.log(jitter.start / 150) / 2;
  out[base + at.endJitter] = Math.log(jitter.end / 150) / 2;
  out[base + at.stackedRows0] = soft(5 * rows[0]);
  out[base + at.stackedRows1] = soft(5 * rows[1]);
  out[base + at.knowsMeaning] = indicator(knowsMeaning);
}

export const FEATURES = featureTable([
  { episode: EPISODE },
  { run0: RUN, match0: MATCH, meaning0: MEANING },
  { run1: RUN, match1: MATCH, meaning1: MEANING },
  { times: TIMES, form: FORM },
  { alone0: ALONE, alone1: ALONE },
]);

const BY_SIDE = [
  { run: FEATURES.at.run0, match: FEATURES.at.match0, meaning: FEATURES.at.meaning0, alone: FEATURES.at.alone0 },
  { run: FEATURES.at.run1, match: FEATURES.at.match1, meaning: FEATURES.at.meaning1, alone: FEATURES.at.alone1 },
];

/** Returns the function that writes a candidate's inputs over zeros. */
export function featureWriter(stats: TrackStats, surroundings: Pair<readonly Surroundings[]>) {
  function writeSide(out: Float32Array, side: Side, run: CueRun, other: CueRun | undefined): void {
    const at = BY_SIDE[side];
    writeRun(out, at.run, run, side, stats);
    writeMatch(out, at.match, run, other, surroundings[side]);
    if (stats.knowsMeaning) writeMeaning(out, at.meaning, run, other, surroundings[side]);
    if (!other) writeAlone(out, at.alone, side, stats);
  }
  return ({ 0: a, 1: b }: Candidate, out: Float32Array): void => {
    writeEpisode(out, FEATURES.at.episode, stats);
    if (a) writeSide(out, 0, a, b);
    if (b) writeSide(out, 1, b, a);
    if (!a || !b) return;
    writeTimes(out, FEATURES.at.times, a, b, stats);
    writeForm(out, FEATURES.at.form, a, b, stats);
  };
}
