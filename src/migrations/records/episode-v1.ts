// In version 1 a row was one item of work, with its verdict, its corrections and its note.
import { counted } from '../../merge/ledger';
import { version1Key } from './ledger';
import { claimKey, isClaim, saysAllOf, workIn } from '../../merge/work';
import { Coverage } from '../../model/coverage';
import type { Episode } from '../../model/episode';
import { withNotesAdded } from '../../model/marks';
import { isTouched, type Row, type RowState, type Writing } from '../../model/row';
import { heldIfRewritten } from '../../model/text';

/** Version 1 kept "wrong" as a suggestion with a reason of its own. */
function migrateState(state: RowState): RowState {
  if (state.is !== 'suggested') return state.was ? { ...state, was: migrateState(state.was) } : state;
  const { reason, handled, disputed } = state;
  return reason === 'found-wrong' && handled ? { is: 'wrong', ...handled, ...(disputed && { disputed }) } : state;
}

/** A row of version 1, whose note lay on the row and not on a piece. */
export function migrateRow(old: Row & { note?: Writing }): Row {
  if (!old.note && !isTouched(old)) return old;
  const { note, ...row } = old;
  return heldIfRewritten(withNotesAdded({ ...row, state: migrateState(row.state) }, note ? [note] : []));
}

export function separateVerdictsFromMarks(old: Episode): Episode {
  // Version 1 did not say which parts of a clock were typed, so all of a clock that a person set is kept.
  const shifts = old.retimedAt
    ? old.clock.map((segment, index) => ({ ...segment, from: index && segment.from, to: old.clock[index + 1]?.from }))
    : undefined;
  const episode = { ...old, rows: old.rows.map(migrateRow), ...(shifts && { shifts }) };
  if (!old.others?.length) return episode;

  const others = new Map(old.others.map(migrateRow).map((row) => [version1Key(old.tracks, row), row]));
  const overruled = new Set([...episode.rows, ...others.values()].flatMap(({ state }) => state.overrules ?? []));
  const rekeyed = (row: Row): Row => {
    const claims = row.state.overrules?.flatMap((key) => others.get(key) ?? []).filter(isClaim);
    return claims ? { ...row, state: { ...row.state, overrules: claims.map((claim) => claimKey(old, claim)) } } : row;
  };

  const standing = workIn(old, episode.rows);
  const kept = new Map<string, Row>();
  const settled: string[] = [];
  for (const [rowKey, row] of others) {
    for (const [key, item] of workIn(old, [rekeyed(row)])) {
      if (standing.has(key)) continue;
      const isCorrection = item.cells.flat().some((piece) => piece.cue !== undefined && piece.correction);
      if ((isCorrection || item.equivalent) && overruled.has(rowKey)) settled.push(key);
      else kept.set(key, item);
    }
  }
  // Version 1 let one row settle a whole passage. Now each row names the versions that it overrules.
  const settledClaims = new Coverage(
    [...others].flatMap(([key, row]) => (overruled.has(key) && isClaim(row) ? row : [])),
  );
  const rows = episode.rows.map(rekeyed).map((row) => {
    if (!isClaim(row) || row.state.disputed) return row;
    const differing = settledClaims.overlapping(row).filter((claim) => !saysAllOf(old, row, claim));
    const keys = new Set([...(row.state.overrules ?? []), ...differing.map((claim) => claimKey(old, claim))]);
    // A verdict that two versions shared, differing only in their marks, is now one item and cannot overrule itself.
    const overrules = [...keys].filter((key) => !standing.has(key));
    return { ...row, state: { ...row.state, overrules: overrules.length ? overrules : undefined } };
  });
  const gone = settled.filter((key) => !kept.has(key));
  return { ...episode, rows, others: [...kept.values()], ledger: counted(old.ledger, gone) };
}
