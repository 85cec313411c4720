import { otherReadings, type Readings } from '../../align';
import type { Episode } from '../../model/episode';
import { isDoubtful } from '../../model/row';

/** As many as there are keys for. */
const OFFERED = 3;

let last: { episode: Episode; row: number; found: Readings } | undefined;

/** The other readings of the doubtful stretch at a row. The screen and the keys share one answer. */
export function readingsAt(episode: Episode, row: number): Readings | undefined {
  if (!isDoubtful(episode.rows[row])) return undefined;
  if (last?.episode !== episode || last.row !== row) {
    const found = otherReadings(episode, row);
    last = { episode, row, found: { ...found, readings: found.readings.slice(0, OFFERED) } };
  }
  return last.found.readings.length ? last.found : undefined;
}
