import { selectRow, type Change } from '../model/change';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import { isTouched, lastSignature, type Row, type Signature } from '../model/row';
import { versionKey } from './ledger';
import { inCueOrder } from './order';

export interface Version {
  readonly by: string;
  readonly rows: readonly Row[];
}

export interface Dispute {
  /** The indexes of the standing rows at stake, ascending. */
  readonly at: readonly number[];
  /** One for each person, and another where their own rows overlap. */
  readonly versions: readonly Version[];
}

const SETTLE = { en: 'Settle', zh: '裁定分歧', ja: '不一致を解決' };

/** All that hangs together with a disputed row: the versions that overlap it, the rows that they overlap, and so on. */
export function disputeAt(episode: Episode, index: number): Dispute {
  const { tracks, rows, others = [] } = episode;
  const overruled = new Set(
    rows.flatMap(({ state }) => (state.is === 'suggested' || state.disputed ? [] : (state.overrules ?? []))),
  );
  const open = others.filter((row) => !overruled.has(versionKey(tracks, row)));
  const coverage = new Coverage([...rows, ...open]);
  const stretch = new Set([rows[index]]);
  for (const row of stretch) for (const neighbour of coverage.overlapping(row)) stretch.add(neighbour);

  const versions: { by: string; rows: Row[] }[] = [];
  for (const row of [...stretch].filter(isTouched)) {
    const { by } = lastSignature(row);
    const own = versions.find((version) => version.by === by && !new Coverage(version.rows).overlapping(row).length);
    if (own) own.rows.push(row);
    else versions.push({ by, rows: [row] });
  }
  return {
    at: rows.flatMap((row, at) => (stretch.has(row) ? at : [])),
    versions: versions.map(({ by, rows: own }) => ({ by, rows: inCueOrder(episode, own) })),
  };
}

/** Makes one person's reading stand, signed by whoever settles. The others' notes are kept on it. */
export function settle(episode: Episode, { at, versions }: Dispute, taken: Version, signature: Signature): Change {
  const said = new Coverage(versions.flatMap(({ rows }) => rows));
  const coverage = new Coverage();
  const after: Row[] = [];
  for (const row of taken.rows) {
    const note = row.note ?? said.overlapping(row).find((other) => other.note)?.note;
    const state = { is: row.state.is === 'dropped' ? 'dropped' : 'confirmed', ...signature } as const;
    coverage.add(row);
    after.push({ ...row, note, state });
  }
  for (const index of at) {
    const {
      state: { disputed: _, ...state },
      ...row
    } = episode.rows[index];
    const rest = coverage.freePart({ ...row, state });
    if (rest) after.push(rest);
  }
  const selection = selectRow(at[0]);
  return {
    label: SETTLE,
    splices: at.map((index, nth) => ({
      at: index,
      before: [episode.rows[index]],
      after: nth ? [] : inCueOrder(episode, after),
    })),
    selection: { before: selection, after: selection },
  };
}
