import { create } from 'zustand';
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { messages } from './messages';

/** What came of one file of a batch. */
export interface FileOutcome {
  readonly name: string;
  readonly message: Message;
  readonly failed?: boolean;
}

export interface Notice {
  readonly message: Message;
  /** A notice with a tone stays until it is dismissed. */
  readonly tone?: 'warning' | 'error';
  readonly action?: { readonly label: Message; readonly run: () => void };
  readonly files?: readonly FileOutcome[];
}

const SHOWN_FOR = { brief: 4000, long: 12_000 };
/** Of the notices that pass by themselves. The others are never pushed out. */
const MOST_PASSING = 3;

export const useNotices = create<readonly Notice[]>(() => []);

/** A screen that fills the window keeps a `slot` for them. While there are `dialogs`, the page is out of sight. */
export const useNoticePlace = create<{ readonly slot: HTMLElement | null; readonly dialogs: number }>(() => ({
  slot: null,
  dialogs: 0,
}));

export const showNoticesIn = (slot: HTMLElement | null): void => useNoticePlace.setState({ slot });

/** Notices that say the same are shown once. */
export const noticeKey = ({ message, files }: Notice): string => JSON.stringify([message.en, files]);

export const dismiss = (notice: Notice): void =>
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);

/** A message at the foot of the screen. */
export function notify(message: Message, options: Omit<Notice, 'message'> = {}): void {
  const notice = { message, ...options };
  const all = [...useNotices.getState().filter((other) => noticeKey(other) !== noticeKey(notice)), notice];
  const pushedOut = all.filter(({ tone }) => !tone).slice(0, -MOST_PASSING);
  useNotices.setState(
    all.filter((other) => !pushedOut.includes(other)),
    true,
  );
  if (!notice.tone) setTimeout(() => dismiss(notice), SHOWN_FOR[notice.action || notice.files ? 'long' : 'brief']);
}

export const notifyFailure = (error: unknown): void => notify(causeOf(error), { tone: 'error' });

/** One report for a batch of files, failures first. With any failure it stays until it is dismissed. */
export function notifyBatch(outcomes: readonly FileOutcome[], total = outcomes.length): void {
  if (!outcomes.length) return;
  const failures = outcomes.filter(({ failed }) => failed);
  const files = [...failures, ...outcomes.filter(({ failed }) => !failed)];
  notify(messages.batch(total, failures.length), { files, tone: failures.length ? 'error' : undefined });
}
