import { create } from 'zustand';
import type { Message } from '../../base/message';
import { selectRow, type Selection } from '../../model/change';
import type { Episode } from '../../model/episode';
import { NO_HISTORY, type History } from '../../model/history';

/** The open episode. */
export interface Session {
  /** Undefined while it loads, and when it cannot be opened. */
  readonly episode?: Episode;
  readonly failure?: Message;
  readonly history: History;
  readonly selection: Selection;
  /** One tab edits an episode; any other follows it. */
  readonly role: 'editor' | 'follower';
}

export const CLOSED: Session = { history: NO_HISTORY, selection: selectRow(0), role: 'editor' };

export const useSession = create<Session>(() => CLOSED);

export const select = (selection: Selection): void => useSession.setState({ selection });
