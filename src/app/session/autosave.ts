import type { Remote } from 'comlink';
import type { Episode } from '../../model/episode';
import type { Step } from '../../model/history';
import { withLedger } from '../../model/ledger';
import type { Desk } from '../../storage/steps';
import type { DeskWorker } from '../../workers/desk.worker';
import { wrap } from '../../workers/expose';
import { failureOf } from '../jobs';
import { notify } from '../notices';
import { retryNow, save } from '../saving';
import { words } from './phrases';

/** An episode as the screen has it, and the steps by which it is ahead of the database. */
interface Draft {
  desk: Desk;
  readonly opened: Episode;
  readonly steps: Step[];
}

/** A draft outlives its screen, so that leaving an episode whose save has failed loses nothing. */
const drafts = new Map<string, Draft>();

let writer: { api: Remote<DeskWorker>; failure: Promise<never> } | undefined;

function startWriter(): NonNullable<typeof writer> {
  const worker = new Worker(new URL('../../workers/desk.worker.ts', import.meta.url), { type: 'module' });
  const failure = failureOf(worker);
  failure.catch(() => (writer = undefined));
  return { api: wrap<DeskWorker>(worker), failure };
}

/** The desk of an episode with steps still to save. */
export function unsavedDesk(id: string): Desk | undefined {
  const draft = drafts.get(id);
  return draft?.steps.length ? draft.desk : undefined;
}

/** The stored revision that the screen agrees with. */
export const revisionShown = (id: string): number | undefined => drafts.get(id)?.desk.revision;

export function startDraft(desk: Desk): void {
  writer ??= startWriter();
  for (const [id, { steps }] of drafts) if (!steps.length) drafts.delete(id);
  if (!drafts.has(desk.episode.id)) drafts.set(desk.episode.id, { desk, opened: desk.episode, steps: [] });
}

export function autosave(state: Omit<Desk, 'revision'>, step: Step): void {
  const draft = drafts.get(state.episode.id) as Draft;
  draft.desk = { ...draft.desk, ...state };
  draft.steps.push(step);
  save(() => write(draft));
}

/** Steps that pile up during one write go together in the next. */
async function write(draft: Draft): Promise<void> {
  const steps = [...draft.steps];
  if (!steps.length) return;
  const { api, failure } = (writer ??= startWriter());
  const saved = await Promise.race([api.saveSteps(draft.desk.episode.id, draft.desk.revision, steps), failure]);
  draft.steps.splice(0, steps.length);
  if (!saved.wasBehind) draft.desk = { ...draft.desk, revision: saved.revision };
  if (saved.passedOver) notify(words.passedOver(saved.passedOver));
}

export const hasUnsavedSteps = (): boolean => [...drafts.values()].some(({ steps }) => steps.length);

export const unsavedEpisodes = (): Episode[] =>
  [...drafts.values()].filter(({ steps }) => steps.length).map(({ opened, desk }) => withLedger(opened, desk.episode));

/** Gives up steps that cannot be saved. The screen then goes back to what is stored. */
export function discardUnsaved(): void {
  for (const draft of drafts.values()) {
    if (draft.steps.splice(0).length) draft.desk = { ...draft.desk, revision: -1 };
  }
  retryNow();
}
