import { isEqual } from '../base/equal';
import type { Change, Splice } from '../model/change';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import type { Row } from '../model/row';
import { versionKey, contentKey } from './ledger';

/** Adds to a change what a later merge needs to know: what is newer, and which other readings its author had seen. */
export function stamped(episode: Episode, change: Change, at: number): Change {
  const others = episode.others?.length ? new Coverage(episode.others) : undefined;

  function stampSplice(splice: Splice): Splice {
    const formerCells = new Set(splice.before.map((row) => row.cells));
    const formerStates = new Set(splice.before.map((row) => row.state));
    const formerReadings = new Set(others && splice.before.map((row) => contentKey(episode.tracks, row)));

    function stampRow(row: Row, index: number): Row {
      const { cells, state } = row;
      if (state.is === 'suggested') {
        const isReshaped = !formerCells.has(cells) && !isEqual(cells, splice.before[index]?.cells);
        return isReshaped ? { ...row, state: { ...state, at } } : row;
      }
      if (!others || (formerStates.has(state) && state.disputed)) return row;
      const alwaysAgreed = (reading: string): boolean =>
        reading === contentKey(episode.tracks, row) && formerReadings.has(reading);
      const overruled = others
        .overlapping(row)
        .filter((other) => other.note || other.equivalent || !alwaysAgreed(contentKey(episode.tracks, other)));
      const overrules = overruled.map((other) => versionKey(episode.tracks, other));
      return overrules.length ? { ...row, state: { ...state, overrules } } : row;
    }
    return { ...splice, after: splice.after.map(stampRow) };
  }

  const { fields } = change;
  return {
    ...change,
    splices: change.splices.map(stampSplice),
    ...(fields && {
      fields: {
        before: { ...fields.before, retimedAt: episode.retimedAt ?? 0 },
        after: { ...fields.after, retimedAt: at },
      },
    }),
  };
}
