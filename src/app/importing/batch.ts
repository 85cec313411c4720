// The import at hand. It outlives the first screen, so its report is still there after a visit to the editor.
import { create } from 'zustand';
import type { PlanOptions } from '../../importing';
import { fileNameOf } from '../../importing/names';
import { unreadableLines } from '../../importing/phrases';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import { Problem, type Phrase } from '../../model/phrase';
import type { Batch, Outcome } from '../../workers/import.worker';
import type { JobControl } from '../jobs';
import { notify } from '../notices';
import { aboutFile, words } from './phrases';
import { inWorker } from './worker';

export type { Batch, Outcome };

export const useBatch = create<{ batch?: Batch }>(() => ({}));

export const clearBatch = (): void => useBatch.setState({ batch: undefined });

const current = (): Batch => useBatch.getState().batch!;

function show(batch: Batch): Batch {
  useBatch.setState({ batch });
  return batch;
}

/** The episode to open, when a batch has stored just one. What the editor would hide is said in passing. */
function episodeToOpen({ outcomes, survey }: Batch): string | undefined {
  if (outcomes?.length !== 1 || outcomes[0].is === 'failed') return undefined;
  const tell = (path: string, phrase: Phrase, tone?: 'error') => notify(aboutFile(fileNameOf(path), phrase), { tone });
  for (const { path, unreadable } of survey.files) if (unreadable.length) tell(path, unreadableLines(unreadable));
  for (const { path, cause } of survey.refused) tell(path, cause, 'error');
  if (outcomes[0].is === 'known') notify(words.known);
  return outcomes[0].id;
}

/** Files join a batch that is not yet stored: one language's may be dropped after the other's. */
export async function receive(inputs: InputFile[], control: JobControl): Promise<string | undefined> {
  const { batch } = useBatch.getState();
  const open = batch?.survey.files.length && !batch.outcomes && !batch.added.length ? batch : undefined;
  return episodeToOpen(show(await inWorker((api, report) => api.receive(inputs, open, report), control)));
}

export async function importSample(control: JobControl): Promise<string | undefined> {
  const { sampleFiles } = await import('../../importing/sample');
  const { outcomes } = await inWorker((api, report) => api.receive(sampleFiles(), undefined, report), control);
  if (outcomes?.[0].cause) throw new Problem(outcomes[0].cause);
  return outcomes?.[0].id;
}

export const storeBatch = async (control: JobControl): Promise<string | undefined> =>
  episodeToOpen(show(await inWorker((api, report) => api.store(current(), report), control)));

/** A change to the batch's plan, to be run as a job. */
export type Revision = (control: JobControl) => Promise<void>;

const revision =
  (change: (options: PlanOptions) => PlanOptions, decoding?: { file: number; encoding: string }): Revision =>
  async (control) => {
    const batch = current();
    show(await inWorker((api) => api.revise(batch, { ...batch.options, ...change(batch.options) }, decoding), control));
  };

const apart = (files: readonly number[]) => (couple: Pair<number>) => !couple.some((file) => files.includes(file));

export const setOptions = (options: PlanOptions): Revision => revision(() => options);

export const redecode = (file: number, encoding: string): Revision => revision(() => ({}), { file, encoding });

export const pairFiles = (files: Pair<number>): Revision =>
  revision(({ chosen = [], withheld = [] }) => ({
    chosen: [...chosen.filter(apart(files)), files],
    withheld: withheld.filter((file) => !files.includes(file)),
  }));

export const withhold = (files: Pair<number>): Revision =>
  revision(({ chosen = [], withheld = [] }) => ({
    chosen: chosen.filter(apart(files)),
    withheld: [...withheld, ...files],
  }));

export const bringBack = (file: number): Revision =>
  revision(({ withheld = [] }) => ({ withheld: withheld.filter((other) => other !== file) }));
