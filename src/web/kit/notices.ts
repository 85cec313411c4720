import { create } from 'zustand';
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';

export interface Notice {
  readonly message: Message;
  /** A notice with a tone stays until it is dismissed. */
  readonly tone?: 'warning' | 'error';
  readonly action?: { readonly label: Message; readonly run: () => void };
}

const SHOWN_FOR = { plain: 4000, withAction: 12_000 };
const MOST_SHOWN = 3;

export const useNotices = create<readonly Notice[]>(() => []);

export const dismiss = (notice: Notice): void =>
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);

/** A passing message at the foot of the screen. */
export function notify(message: Message, options: Omit<Notice, 'message'> = {}): void {
  const notice = { message, ...options };
  const others = useNotices.getState().filter((other) => other.message.en !== message.en);
  useNotices.setState([...others, notice].slice(-MOST_SHOWN), true);
  if (!notice.tone) setTimeout(() => dismiss(notice), SHOWN_FOR[notice.action ? 'withAction' : 'plain']);
}

export const notifyFailure = (error: unknown): void => notify(causeOf(error), { tone: 'error' });
