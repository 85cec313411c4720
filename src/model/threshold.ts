// The confidence below which a row is doubtful. Each suggestion carries it, so whatever reads a row agrees on it.
import { commonest } from '../base/collections';
import { CONFIDENT, type Row } from './row';

/** The most that the app offers. A suggestion less sure than this keeps its reason, in case it becomes doubtful. */
export const STRICTEST = 0.99;

export const thresholdOf = (rows: readonly Row[]): number =>
  commonest(rows.flatMap(({ state }) => (state.is === 'suggested' ? [state.threshold ?? CONFIDENT] : []))) ?? CONFIDENT;

/** Rows that it makes no difference to are returned as they are. */
export const withThreshold = (rows: readonly Row[], threshold: number): Row[] =>
  rows.map((row) => {
    if (row.state.is !== 'suggested') return row;
    const { threshold: former = CONFIDENT, ...state } = row.state;
    if (former === threshold) return row;
    return { ...row, state: threshold === CONFIDENT ? state : { ...state, threshold } };
  });
