import type { Message } from '../../../base/message';
import type { EditorState, EditResult } from '../../../editing/edit';
import type { Selection } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import type { View } from './view';

export interface CommandContext extends EditorState {
  readonly view: View;
}

/** Most commands only say what should happen, which lets tests and benchmarks drive them without a page. */
export type Result =
  EditResult | { readonly select: Selection } | { readonly show: Partial<View> } | void | Promise<void>;

/** While a row is being split or trimmed, or cues are picked, keys first mean that mode's commands. */
export type Mode = 'split' | 'trim' | 'link';

export interface Command {
  readonly label: Message;
  /** The defaults, as `keyName` spells them. */
  readonly keys: readonly string[];
  readonly mode?: Mode;
  /** Whether the command means anything for this episode. */
  readonly suits?: (episode: Episode) => boolean;
  readonly act: (context: CommandContext) => Result;
}

export type Commands = Readonly<Record<string, Command>>;

export const modeOf = ({ tool, picked }: View): Mode | undefined =>
  tool && tool.is !== 'draft' ? tool.is : picked.length ? 'link' : undefined;

/** Whether it was read from subtitles, though its styles may have left a column empty. */
export const hasStyles = ({ tracks }: Episode): boolean => tracks.every((track) => !track.length || track[0].time);
