// What a reviewer has begun and not yet answered. It is saved like an answer, so it outlasts Skip, Back and a crash.
import { create } from 'zustand';
import { readDrafts, writeDraft } from '../../../services/review/drafts';
import { library } from '../../../storage/library';
import { save, whenSaved } from '../../kit/saving';

const useDrafts = create<Record<string, unknown>>(() => ({}));

function setDraft(id: string, draft: unknown): void {
  useDrafts.setState({ [id]: draft });
  save(() => writeDraft(library, id, draft), { isWork: false });
}

/** Where release 0.2.0 kept them. */
const FORMER_KEY = 'awase.reviewDrafts';

export async function loadDrafts(): Promise<void> {
  const former = JSON.parse(localStorage.getItem(FORMER_KEY) ?? '{}') as { state?: Record<string, unknown> };
  for (const [id, draft] of Object.entries(former.state ?? {})) setDraft(id, draft);
  await whenSaved();
  localStorage.removeItem(FORMER_KEY);
  useDrafts.setState(await readDrafts(library), true);
}

/** Like `useState`, for the task with this id. */
export function useDraft<Draft>(id: string, initial: Draft): [Draft, (draft: Draft) => void] {
  const draft = useDrafts((drafts) => drafts[id] as Draft | undefined);
  return [draft ?? initial, (changed) => setDraft(id, changed)];
}

export function discardDraft(id: string): void {
  if (useDrafts.getState()[id] !== undefined) setDraft(id, undefined);
}
