// An edit knows only its rows. This adds what a later merge or undo needs: what is newer, which other versions its
// author had in sight, and which of them it has displaced.
import { isEqual } from '../base/equal';
import { applyPatch, rowsNotIn, withCueIds, type Patch, type Splice } from '../model/change';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import { authorOf, isHeld, signerOf, type Row, type Signature, type Suggestion } from '../model/row';
import { patchBetween, resolveAround } from './region';
import { claimKey, groupingOf, isClaim, markOf, workIn } from './work';

/** The patch as it is to be applied and saved. Rows that bear `signature` count as judged in sight of the others. */
export function recordPatch<P extends Patch & { signature?: Signature }>(episode: Episode, patch: P, now: number): P {
  const timed = withTimes(episode, patch, now);
  const before = timed.splices.flatMap((splice) => splice.before);
  const after = timed.splices.flatMap((splice) => splice.after);
  const isSigned = (row: Row): boolean =>
    patch.signature !== undefined &&
    signerOf(row)?.at === patch.signature.at &&
    signerOf(row)?.by === patch.signature.by;
  const isForeign = (row: Row): boolean => isClaim(row) && authorOf(row)!.by !== patch.signature?.by;
  const others = new Coverage(episode.others);
  if (!before.some((row) => isForeign(row) || row.state.disputed || others.overlapping(row).length)) {
    return withCueIds(episode, timed);
  }

  const signed = new Coverage(after.filter(isSigned));
  const [former, present] = [workIn(episode, before), workIn(episode, after)];
  const displaced = [...former].filter(([key]) => !present.has(key)).map(([, item]) => item);
  // Another person's verdict stays on record, and so does one's own where it was compared with another's.
  const wasCompared = (claim: Row): boolean => !claim.state.overrules && others.overlapping(claim).some(isClaim);
  const retained = displaced.filter(
    (item) => isClaim(item) && signed.overlapping(item).length && (isForeign(item) || wasCompared(item)),
  );

  const inSight = new Coverage([...(episode.others ?? []).filter(isClaim), ...retained]);
  const replaced = new Coverage(before);
  const overruling = (row: Row): Row => {
    if (!isSigned(row)) return row;
    const keys = [
      ...inSight.overlapping(row).map((claim) => claimKey(episode, claim)),
      ...replaced.overlapping(row).flatMap(({ state }) => state.overrules ?? []),
    ];
    return keys.length ? { ...row, state: { ...row.state, overrules: [...new Set(keys)].sort() } } : row;
  };
  const splices = timed.splices.map((splice) => ({ ...splice, after: splice.after.map(overruling) }));

  // A mark that is changed takes its equals with it. A verdict settles the corrections in dispute under it.
  const changedMarks = new Coverage(displaced.filter((item) => !isClaim(item)));
  const settledRows = new Coverage(before.filter((row) => row.state.disputed));
  const isSuperseded = (item: Row): boolean => {
    if (isClaim(item)) return false;
    const { kind, says } = markOf(item);
    const isWording = kind === 'correction' || kind === 'equivalent';
    const isChanged = changedMarks
      .overlapping(item)
      .map(markOf)
      .some((changed) => changed.kind === kind && (!isWording || changed.says === says));
    const isSettled = kind === 'correction' && signed.overlapping(item).length && settledRows.overlapping(item).length;
    return isChanged || Boolean(isSettled);
  };

  const edited = applyPatch(episode, { ...timed, splices });
  const kept = [...(edited.others ?? []).filter((item) => !isSuperseded(item)), ...retained];
  const superseded = rowsNotIn(kept, episode.others ?? []);
  const seeds = [...splices.flatMap((splice) => splice.after), ...superseded];
  const next = resolveAround({ ...edited, others: kept }, seeds);
  return withCueIds(episode, { ...timed, ...patchBetween(episode, next) });
}

/** Dates the suggestions and the clock that a patch changes, so that they win a merge against older ones. */
export function withTimes<P extends Patch>(episode: Episode, patch: P, now: number): P {
  // A moved threshold is no news about a grouping, and must not beat someone's re-alignment.
  const suggestionOf = (row: Row): string => {
    const { confidence, reason, at } = row.state as Partial<Suggestion>;
    return JSON.stringify([groupingOf(episode, row), confidence, reason, at]);
  };
  function dated(splice: Splice): Splice {
    const former = new Set(splice.before.map(suggestionOf));
    // The suggestion under a verdict that is taken back is as old as it was.
    const isRestored = (row: Row, index: number): boolean => {
      const { state, cells } = splice.before[index] ?? {};
      return state?.is !== 'suggested' && isEqual(state?.was, row.state) && isEqual(cells, row.cells);
    };
    const after = splice.after.map((row, index) =>
      row.state.is !== 'suggested' || isHeld(row) || former.has(suggestionOf(row)) || isRestored(row, index)
        ? row
        : { ...row, state: { ...row.state, at: now } },
    );
    return { ...splice, after };
  }
  const fields = patch.fields && {
    before: { ...patch.fields.before, retimedAt: episode.retimedAt ?? 0 },
    after: { ...patch.fields.after, retimedAt: now },
  };
  return { ...patch, splices: patch.splices.map(dated), fields };
}
