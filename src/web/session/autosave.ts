import { withLedger } from '../../merge/ledger';
import type { Episode } from '../../model/episode';
import type { Step } from '../../model/history';
import type { OpenEpisode } from '../../services/editing/steps';
import { connect, type Connection, type Workers } from '../../workers/client';
import { notify } from '../kit/notices';
import { retryNow, save } from '../kit/saving';
import { messages } from './messages';

/** An episode as the screen has it, and the steps by which it is ahead of the database. */
interface Draft {
  current: OpenEpisode;
  readonly opened: Episode;
  readonly steps: Step[];
}

/** A draft outlives its screen, so that leaving an episode whose save has failed loses nothing. */
const drafts = new Map<string, Draft>();

let writer: Connection<Workers['saving']> | undefined;

function connectWriter(): Connection<Workers['saving']> {
  if (!writer || writer.hasFailed) writer = connect('saving');
  return writer;
}

/** An episode that has steps still to save. */
export function unsavedCopy(id: string): OpenEpisode | undefined {
  const draft = drafts.get(id);
  return draft?.steps.length ? draft.current : undefined;
}

/** The stored revision that the screen agrees with. */
export const revisionShown = (id: string): number | undefined => drafts.get(id)?.current.revision;

export function startDraft(current: OpenEpisode): void {
  connectWriter();
  for (const [id, { steps }] of drafts) if (!steps.length) drafts.delete(id);
  if (!drafts.has(current.episode.id)) drafts.set(current.episode.id, { current, opened: current.episode, steps: [] });
}

export function autosave(state: Omit<OpenEpisode, 'revision'>, step: Step): void {
  const draft = drafts.get(state.episode.id) as Draft;
  draft.current = { ...draft.current, ...state };
  draft.steps.push(step);
  save(() => write(draft));
}

/** Steps that pile up during one write go together in the next. */
async function write(draft: Draft): Promise<void> {
  const steps = [...draft.steps];
  if (!steps.length) return;
  const { episode, revision } = draft.current;
  const saved = await connectWriter().call((api) => api.saveSteps(episode.id, revision, steps));
  draft.steps.splice(0, steps.length);
  if (!saved.wasBehind) draft.current = { ...draft.current, revision: saved.revision };
  if (saved.others && steps.some(({ entry }) => entry.scope === undefined)) notify(messages.alsoIn(saved.others));
  if (saved.skipped) notify(messages.rowsSkipped(saved.skipped));
}

export const hasUnsavedSteps = (): boolean => [...drafts.values()].some(({ steps }) => steps.length);

export const unsavedEpisodes = (): Episode[] =>
  [...drafts.values()]
    .filter(({ steps }) => steps.length)
    .map(({ opened, current }) => withLedger(opened, current.episode));

/** Gives up steps that cannot be saved. The screen then goes back to what is stored. */
export function discardUnsaved(): void {
  for (const draft of drafts.values()) {
    if (draft.steps.splice(0).length) draft.current = { ...draft.current, revision: -1 };
  }
  retryNow();
}
