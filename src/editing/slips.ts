import { withMarksOf } from '../model/marks';
import { bySide } from '../model/pair';
import type { Row } from '../model/row';
import type { Slip } from '../model/slip';
import { changeBy, refuse, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';

/** Moves the cells of each slip to their partners. The rows stay suggestions, so the corpus's checks still apply. */
export function repairSlips(state: EditorState, slips: readonly Slip[]): EditResult {
  if (!slips.length) return refuse(refusals.noSlip);
  const { rows } = state.episode;
  const splices = slips.map(({ at, count, rows: moved }) => ({
    at,
    before: rows.slice(at, at + count),
    after: moved.map((sources): Row => {
      const cells = bySide((side) => (sources[side] === undefined ? [] : rows[sources[side]].cells[side]));
      const home = rows[(sources[0] ?? sources[1])!];
      return sources[0] === undefined ? { cells, state: home.state } : withMarksOf(home, { cells, state: home.state });
    }),
  }));
  return changeBy(state, labels.repairSlips, splices, { row: slips[0].at, piece: 0 });
}
