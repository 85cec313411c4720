import { create } from 'zustand';
import { causeOf, type Phrase } from '../model/phrase';

export interface Notice {
  readonly phrase: Phrase;
  /** A notice with a tone stays until it is dismissed. */
  readonly tone?: 'warning' | 'error';
  readonly action?: { readonly label: Phrase; readonly run: () => void };
}

const SHOWN_FOR = { plain: 4000, withAction: 12_000 };
const MOST_SHOWN = 3;

export const useNotices = create<readonly Notice[]>(() => []);

export const dismiss = (notice: Notice): void =>
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);

/** A passing message at the foot of the screen. */
export function notify(phrase: Phrase, options: Omit<Notice, 'phrase'> = {}): void {
  const notice = { phrase, ...options };
  const others = useNotices.getState().filter((other) => other.phrase.en !== phrase.en);
  useNotices.setState([...others, notice].slice(-MOST_SHOWN), true);
  if (!notice.tone) setTimeout(() => dismiss(notice), SHOWN_FOR[notice.action ? 'withAction' : 'plain']);
}

export const notifyFailure = (error: unknown): void => notify(causeOf(error), { tone: 'error' });
