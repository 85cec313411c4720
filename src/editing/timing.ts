// Pins and typed shifts. Each gives what the episode is then aligned again around.
import { isEqual } from '../base/equal';
import { applyPatch } from '../model/change';
import type { ClockMap, Shift } from '../model/clock';
import type { Episode } from '../model/episode';
import { SIDES, type Pair } from '../model/pair';
import { cuePiecesOf, REMAINDER, type Row } from '../model/row';
import { holdsPin, pinsInForce } from '../model/timing';
import { refuse, type EditorState, type PiecePosition, type Refusal } from './edit';
import { refusals } from './messages';
import { link } from './move';
import type { Regrouping } from './regroup';

/** Links the cues, and pins the first of each side to the other. */
export function pin(state: EditorState, places: readonly PiecePosition[]): Partial<Regrouping> | Refusal {
  const linked = link(state, places);
  if ('refused' in linked) return linked;
  const episode = applyPatch(state.episode, linked);
  const pieces = cuePiecesOf(episode.rows[linked.selection.after.row]);
  const [a, b] = SIDES.map((side) => pieces.find((piece) => piece.side === side));
  if (!a || !b) return refuse(refusals.bothSides);
  const others = pinsInForce(episode).filter(([left, right]) => left !== a.cue && right !== b.cue);
  return { rows: episode.rows, pins: [...others, [a.cue, b.cue]] };
}

/** Takes a pin back, and with it the link that it made. A verdict given on the pair since then stays. */
export function unpin(episode: Episode, pin: Pair<number>): Partial<Regrouping> {
  const isLink = (row: Row): boolean => row.state.is === 'edited' && !row.state.disputed && holdsPin(row, pin);
  return {
    rows: episode.rows.map((row) => (isLink(row) ? { ...row, state: REMAINDER } : row)),
    pins: pinsInForce(episode).filter((other) => !isEqual(other, pin)),
  };
}

/**
 * The episode's shifts once a person has typed the segments of `clock` that `isTyped` names. Each holds until the
 * next segment, and takes the place of the shifts that began within it.
 */
export function typedShifts(
  { episode, signature }: EditorState,
  clock: ClockMap,
  isTyped: (index: number) => boolean,
): Shift[] {
  const typed = clock.flatMap((segment, index): Shift[] =>
    isTyped(index) ? [{ ...segment, from: index && segment.from, to: clock[index + 1]?.from, at: signature.at }] : [],
  );
  const isReplaced = (old: Shift): boolean =>
    typed.some(({ from, to = Infinity }) => from <= old.from && old.from < to);
  return [...(episode.shifts ?? []).filter((old) => !isReplaced(old)), ...typed];
}
