import { selectRow, type Change } from '../model/change';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import { withNotesAdded } from '../model/marks';
import { authorOf, cuePiecesOf, REMAINDER, type Row, type Signature, type Writing } from '../model/row';
import { inCueOrder } from './order';
import { opposition, resolve } from './resolve';
import { bare, isClaim, markOf, pieceOf, workIn, type Work } from './work';

/** The disputed passage as one person would have it. */
export interface Version {
  readonly by: string;
  /** They cover the whole passage, and carry everyone's notes. */
  readonly rows: readonly Row[];
}

export interface Dispute {
  /** The indexes of the standing rows at stake, ascending. */
  readonly at: readonly number[];
  /** One for each person, and another where their own rows overlap. */
  readonly versions: readonly Version[];
  /** The corrections that do not stand. */
  readonly corrections: readonly Row[];
}

const SETTLE = { en: 'Settle', zh: '裁定分歧', ja: '不一致を解決' };

const isCorrection = (item: Row): boolean => !isClaim(item) && pieceOf(item).correction !== undefined;

/** All that hangs together with a disputed row: the versions that overlap it, the rows that they overlap, and so on. */
export function disputeAt(episode: Episode, index: number): Dispute {
  const { rows, others = [] } = episode;
  const nearby = new Coverage([...rows, ...others]).connectedTo(rows[index]);
  const [nearRows, nearOthers] = [rows, others].map((all) => all.filter((row) => nearby.has(row)));
  const opposes = opposition(episode, workIn(episode, [...nearby]));
  const standing = new Coverage(nearRows);
  const isOpen = ([key, item]: [string, Row]): boolean =>
    isClaim(item) ? standing.overlapping(item).some((row) => opposes([key, item], row)) : isCorrection(item);
  const open = [...workIn(episode, nearOthers)].filter(isOpen).map(([, item]) => item);

  const passage = new Coverage([...nearRows, ...open]).connectedTo(rows[index]);
  const atStake = nearRows.filter((row) => passage.has(row));
  const work = workIn(episode, [...atStake, ...open.filter((item) => passage.has(item))]);
  return {
    at: rows.flatMap((row, at) => (passage.has(row) ? at : [])),
    versions: byAuthor(work).map(({ by, own }) => versionOf(episode, atStake, work, by, own)),
    corrections: nearOthers.filter(
      (item) => isCorrection(item) && standing.overlapping(item).some((row) => passage.has(row)),
    ),
  };
}

function hasRivalClaims(work: Work): boolean {
  const claims = [...work.values()].filter(isClaim);
  const coverage = new Coverage(claims);
  return claims.some((claim) => coverage.overlapping(claim).length > 1);
}

/** The claims, and the corrections that compete with another, in groups of one person's that do not overlap. */
function byAuthor(work: Work): { by: string; own: Work }[] {
  const corrections = new Coverage([...work.values()].filter(isCorrection));
  const groups: { by: string; own: Work }[] = [];
  const items = [...work].filter(([, item]) => isClaim(item) || isCorrection(item));
  const isAboutPairing = hasRivalClaims(work);
  for (const [key, item] of items) {
    if (!isClaim(item) && isAboutPairing && corrections.overlapping(item).length < 2) continue;
    const { by } = authorOf(item) ?? markOf(item);
    const rivalsIn = (own: Work): Row[] => [...own.values()].filter((other) => isClaim(other) === isClaim(item));
    const group = groups.find((each) => each.by === by && !new Coverage(rivalsIn(each.own)).overlapping(item).length);
    if (group) group.own.set(key, item);
    else groups.push({ by, own: new Map([[key, item]]) });
  }
  return groups;
}

/** Resolves the passage with one person's items, and whichever of the others' do not stand in their way. */
function versionOf(episode: Episode, standing: readonly Row[], work: Work, by: string, own: Work): Version {
  const ownClaims = [...own.values()].filter(isClaim);
  const ownCorrections = [...own.values()].filter(isCorrection);
  const [claimed, corrected] = [new Coverage(ownClaims), new Coverage(ownCorrections)];
  // A correction needs its own range as a piece, so it cannot stand with a claim that cuts the cue otherwise.
  const cutsAcross = (row: Row): boolean =>
    corrected.overlapping(row).some((item) => {
      const { side, cue, from, to } = pieceOf(item);
      return !cuePiecesOf(row).some(
        (piece) => piece.side === side && piece.cue === cue && piece.from === from && piece.to === to,
      );
    });
  const isUnaffected = (row: Row): boolean => !claimed.overlapping(row).length && !cutsAcross(row);
  // Another person's verdict is no part of this version, unless the dispute is over the text alone.
  const kept = standing.filter((row) => isUnaffected(row) && !(isClaim(row) && hasRivalClaims(work)));
  const marks = [...work].filter(
    ([, item]) => !isClaim(item) && !(isCorrection(item) && corrected.overlapping(item).length),
  );
  const items = new Map([...marks, ...workIn(episode, kept.filter(isClaim).map(bare)), ...own]);
  for (const [key, item] of items) items.set(key, { ...item, state: { ...item.state, overrules: undefined } });

  const remains = [...ownCorrections.filter(() => standing.some(cutsAcross)), ...standing].map((row) => ({
    cells: bare({ ...row, cells: [row.cells[0].filter(hasCue), row.cells[1].filter(hasCue)] }).cells,
    state: REMAINDER,
  }));
  const { rows, others } = resolve(episode, items, kept.filter((row) => !isClaim(row)).map(bare), remains);
  // As in any edit, an equivalent whose text is regrouped becomes a note.
  const places = new Coverage(rows);
  const lapsedIn = (row: Row): Writing[] =>
    others.flatMap((item) => (item.equivalent && places.overlapping(item)[0] === row ? item.equivalent : []));
  const undisputed = rows
    .map((row) => withNotesAdded(row, lapsedIn(row)))
    .map(({ state: { disputed: _, ...state }, ...row }) => ({ ...row, state }));
  return { by, rows: inCueOrder(episode, undisputed) };
}

const hasCue = (piece: Row['cells'][0][number]): boolean => piece.cue !== undefined;

/** Makes one person's version stand, signed by whoever settles. What they dropped or called wrong stays so. */
export function settle(episode: Episode, { at, corrections }: Dispute, taken: Version, signature: Signature): Change {
  function settled(row: Row): Row {
    const { state } = row;
    if (!isClaim(row)) return row;
    if (state.is === 'suggested') return { ...row, state: { ...state, handled: signature } };
    return { ...row, state: { is: state.is === 'edited' ? 'confirmed' : state.is, ...signature } };
  }
  const selection = selectRow(at[0]);
  return {
    label: SETTLE,
    signature,
    splices: at.map((index, nth) => ({
      at: index,
      before: [episode.rows[index]],
      after: nth ? [] : taken.rows.map(settled),
    })),
    others: corrections.length ? { before: corrections, after: [] } : undefined,
    selection: { before: selection, after: selection },
  };
}
