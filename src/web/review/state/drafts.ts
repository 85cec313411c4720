// What a reviewer has begun and not yet answered. It outlasts Skip, Back and a reload.
import { preference } from '../../kit/preference';

const useDrafts = preference<Record<string, unknown>>('reviewDrafts', {});

/** Like `useState`, for the task with this id. */
export function useDraft<Draft>(id: string, initial: Draft): [Draft, (draft: Draft) => void] {
  const draft = useDrafts((drafts) => drafts[id] as Draft | undefined);
  return [draft ?? initial, (changed) => useDrafts.setState({ [id]: changed })];
}

export function discardDraft(id: string): void {
  const { [id]: draft, ...others } = useDrafts.getState();
  if (draft !== undefined) useDrafts.setState(others, true);
}
