// The import at hand. It outlives the first screen: a season is stored while its first episode is already open, and
// the report is still there after a visit to the editor.
import { create } from 'zustand';
import { Problem } from '../../../base/errors';
import type { Message } from '../../../base/message';
import { messages as reasons, unreadableLines } from '../../../importing/messages';
import { fileNameOf } from '../../../importing/names';
import type { InputFile } from '../../../model/input';
import type { ImportState } from '../../../services/importing';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { aboutFile, messages } from './messages';

export type { ImportState };

/** It may end with the address of a screen to go to. */
export type Step = (control: JobControl) => Promise<string | void>;

export const useBatch = create<{ batch?: ImportState }>(() => ({}));
export const importJob = createJob();

let lastStep: Promise<string | void> = Promise.resolve();

/** Steps take turns, so files dropped while others are being read join them. */
export const runStep = (step: Step): Promise<string | void> =>
  (lastStep = lastStep.then(() => importJob.getState().run(step)));

export const currentBatch = (): ImportState => useBatch.getState().batch!;
export const show = (batch?: ImportState): void => useBatch.setState({ batch });
export const clearBatch = (): void => show();

/** Whether it has files that wait to be stored. */
export const isPending = (batch?: ImportState): boolean => Boolean(batch?.survey.files.length && !batch.outcomes);

/** The editor, when a batch has stored just one episode. What the editor would hide is said in passing. */
function nextScreen({ outcomes, survey }: ImportState): string | undefined {
  if (outcomes?.length !== 1 || outcomes[0].is === 'failed') return undefined;
  const tell = (path: string, message: Message, tone?: 'error') =>
    notify(aboutFile(fileNameOf(path), message), { tone });
  for (const { path, unreadable } of survey.files) if (unreadable.length) tell(path, unreadableLines(unreadable));
  for (const { path, cause } of survey.refused) tell(path, cause, 'error');
  if (outcomes[0].is === 'known') notify(outcomes[0].isCopy ? messages.copy : messages.known);
  return `/episode/${outcomes[0].id}`;
}

/** Files join a pending batch: one language's may be dropped after the other's. */
export const receive =
  (arriving: InputFile[] | Promise<InputFile[]>): Step =>
  async (control) => {
    const inputs = await arriving;
    if (!inputs.length) throw new Problem(messages.emptyFolder);
    const before = isPending(currentBatch()) ? currentBatch() : undefined;
    const batch = await callWorker(
      'import',
      (api, onProgress) => api.receiveFiles(inputs, before, onProgress),
      control,
    );
    const { files, refused } = batch.survey;
    // Among subtitles, a table is only named: its screen would take the annotator away from them.
    const others = batch.survey.others.splice(0);
    const named = others.filter(({ kind }) => kind === 'table' && files.length);
    refused.push(...named.map(({ path }) => ({ path, cause: reasons.table })));
    show(files.length || refused.length ? batch : undefined);
    const handed = others.filter((file) => !named.includes(file));
    const elsewhere = handed.length ? await (await import('./elsewhere')).handOver(handed, control) : undefined;
    return files.length ? nextScreen(batch) : elsewhere;
  };

export const importSample: Step = async (control) => {
  const { sampleFiles } = await import('../../../importing/sample');
  const { outcomes = [] } = await callWorker(
    'import',
    (api, onProgress) => api.receiveFiles(sampleFiles(), undefined, onProgress),
    control,
  );
  if (outcomes[0].cause) throw new Problem(outcomes[0].cause);
  return `/episode/${outcomes[0].id}?tour`;
};

export const storeBatch: Step = async (control) => {
  const batch = await callWorker('import', (api, onProgress) => api.storeImport(currentBatch(), onProgress), control);
  show(batch);
  return nextScreen(batch);
};
