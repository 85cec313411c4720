// What the editor shows besides the episode. Rows unmount as they scroll away, so nothing is kept inside one.
import { create } from 'zustand';
import type { Search } from '../../../editing/correct';
import type { Cut } from '../../../editing/cuts';
import type { PiecePosition } from '../../../editing/edit';
import type { RowFilter } from '../../../editing/navigate';
import { displacedBy } from '../../../editing/regroup';
import type { Alternatives } from '../../../model/alternative';
import type { Episode } from '../../../model/episode';
import type { Pair, Side } from '../../../model/pair';
import { isDoubtful } from '../../../model/row';

/** Work under way in the focused row. */
export type Tool =
  | { readonly is: 'draft'; readonly text: string }
  | { readonly is: 'split'; readonly cuts: Pair<Cut>; readonly side: Side }
  | { readonly is: 'trim'; readonly from: number; readonly to: number };

export type DialogName =
  | 'palette'
  | 'keys'
  | 'export'
  | 'find'
  | 'note'
  | 'shift'
  | 'spotCheck'
  | 'repeats'
  | 'styles'
  | 'replaceLeft'
  | 'replaceRight';

/** Other ways to group the doubtful passage at `row`, which hold only while `episode` is the one on screen. */
export interface Offered extends Alternatives {
  readonly episode: Episode;
  readonly row: number;
}

/** The row, and the doubtful ones that its likeliest alternative questions too. They stand or fall together. */
export const inQuestion = ({ episode: { rows }, row, others }: Offered): number[] =>
  others.length ? displacedBy(rows, others[0]).filter((index) => index === row || isDoubtful(rows[index])) : [row];

export interface View {
  readonly filter: RowFilter;
  /** Cues that wait to be linked. */
  readonly picked: readonly PiecePosition[];
  readonly tool?: Tool;
  readonly offered?: Offered;
  readonly dialog?: DialogName;
  readonly search?: Search;
  readonly showsOrigin?: boolean;
  readonly isTouring?: boolean;
  /** The id of the command that ran last, which the tour follows. */
  readonly lastCommand?: string;
}

export const FIRST_VIEW: View = { filter: 'all', picked: [] };

export const useView = create<View>(() => FIRST_VIEW);

export const closeDialog = (): void => useView.setState({ dialog: undefined });

/** Text that was being typed when its cue went away. It outlasts the episode, until the person has dealt with it. */
export const useStrandedDraft = create<{ readonly text?: string }>(() => ({}));
