// An attached video is read in place through an object URL: it is never copied, stored or sent.
import { create } from 'zustand';
import { isEqual } from '../../../base/equal';
import { selectedRows, type EditorState } from '../../../editing/edit';
import type { ClockMap } from '../../../model/clock';
import type { Span } from '../../../model/cue';
import type { Side } from '../../../model/pair';
import { rowSpan } from '../../../model/text';

export interface Media {
  readonly file?: { readonly name: string; readonly url: string };
  /** The column whose subtitle file was timed to this video. */
  readonly side: Side;
  /** On the video's clock. */
  readonly playing?: Span;
}

export const useMedia = create<Media>(() => ({ side: 0 }));

export function attachMedia(file?: File): void {
  const old = useMedia.getState().file;
  if (old) URL.revokeObjectURL(old.url);
  useMedia.setState({ file: file && { name: file.name, url: URL.createObjectURL(file) }, playing: undefined });
}

function onSecondClock(clock: ClockMap, { start, end }: Span): Span {
  const { rate = 1, shift = 0 } =
    clock.findLast((each) => each.from * each.rate + each.shift <= start) ?? clock[0] ?? {};
  return { start: (start - shift) / rate, end: (end - shift) / rate };
}

/** Plays the selected rows, or stops if it is they that are playing. */
export function playSelection({ episode, selection }: EditorState): void {
  const { playing, side } = useMedia.getState();
  const spans = selectedRows(selection).flatMap((index) => rowSpan(episode, episode.rows[index]) ?? []);
  if (!spans.length) return useMedia.setState({ playing: undefined });
  const span = { start: spans[0].start, end: spans.at(-1)!.end };
  const wanted = side === 0 ? span : onSecondClock(episode.clock, span);
  useMedia.setState({ playing: isEqual(wanted, playing) ? undefined : wanted });
}
