// The page's view of the import at hand, which an `ImportSession` in a worker owns. It outlives the first screen: a season
// is stored while its first episode is already open, and the report is still there after a visit to the editor.
import type { Remote } from 'comlink';
import { create } from 'zustand';
import { Problem } from '../../../base/errors';
import type { Message } from '../../../base/message';
import { timeLeftEstimator } from '../../../base/progress';
import { unreadableLines } from '../../../importing/messages';
import { fileNameOf } from '../../../importing/names';
import type { InputFile } from '../../../model/input';
import { FIRST_QUERY, type ReportQuery } from '../../../services/importing/query';
import type { Report } from '../../../services/importing/report';
import type { OnStage, Stage } from '../../../services/importing/session';
import { connect, type Connection, type Workers } from '../../../workers/client';
import { transferable } from '../../../workers/transfer';
import { afterSaving, callWorker, createJob, type JobControl } from '../../kit/jobs';
import { askBeforeLeaving } from '../../kit/leaving';
import { notify, notifyBatch, notifyFailure } from '../../kit/notices';
import { FILES_AT_ONCE } from '../../kit/dropped';
import type { Arrival } from './elsewhere';
import { messages } from './messages';

type Session = Remote<Workers['import']>['session'];

export type ImportStep = (control: JobControl) => Promise<Arrival | void>;

interface BatchState {
  readonly report?: Report;
  readonly query: ReportQuery;
  readonly stage?: Stage;
  readonly secondsLeft?: number;
}

export const useBatch = create<BatchState>(() => ({ query: FIRST_QUERY }));
export const importJob = createJob(messages.working);

/** How often the table follows the episodes as they are stored, in milliseconds. */
const REFRESH_INTERVAL = 500;

let worker: Connection<Workers['import']> | undefined;
let lastStep: Promise<Arrival | void> = Promise.resolve();
let stopAsking: (() => void) | undefined;

/** Steps take turns, so files dropped while others are being read join them. */
export const runStep = (step: ImportStep): Promise<Arrival | void> =>
  (lastStep = lastStep.then(() => importJob.getState().run(step)));

/** Whether it has a table that waits for Import. */
export const isPending = (report?: Report): boolean => Boolean(report?.files && !report.results);

function show(report?: Report): void {
  useBatch.setState({ report });
  stopAsking?.();
  stopAsking = isPending(report) ? askBeforeLeaving() : undefined;
}

/** For a quick question, which need not wait for its turn. */
export const ask = <Result>(call: (session: Session) => Promise<Result>): Promise<Result> =>
  (worker ??= connect('import')).call((api) => call(api.session));

async function refresh(): Promise<void> {
  const [asked, { query }] = [worker, useBatch.getState()];
  const report = await asked?.call((api) => api.session.report(query));
  if (report && asked === worker && query === useBatch.getState().query)
    show(report.files || report.failures.count ? report : undefined);
}

export const refreshTitles = (): Promise<void> | undefined =>
  worker?.call((api) => api.session.refreshTitles()).then(refresh, notifyFailure);

export function setQuery(change: Partial<ReportQuery>): void {
  useBatch.setState(({ query }) => ({ query: { ...query, ...change } }));
  refresh().catch(notifyFailure);
}

function endWorker(): void {
  worker?.close();
  worker = undefined;
  useBatch.setState({ query: FIRST_QUERY });
  show();
}

/** Gives up what is not stored, and frees the import's memory. */
export async function discard(): Promise<void> {
  await worker?.call((api) => api.session.close()).catch(notifyFailure);
  endWorker();
}

/** Shows a step's progress, and its episodes as they are stored. */
function follow({ signal, onProgress }: JobControl): OnStage {
  let estimate = timeLeftEstimator();
  let refreshed = 0;
  useBatch.setState({ stage: undefined, secondsLeft: undefined });
  return transferable((done, total, stage) => {
    if (signal?.aborted) return;
    if (stage !== useBatch.getState().stage) estimate = timeLeftEstimator();
    useBatch.setState({ stage, secondsLeft: estimate(done / (total || 1)) });
    onProgress?.(done, total);
    if (stage !== 'storing' || Date.now() - refreshed < REFRESH_INTERVAL) return;
    refreshed = Date.now();
    refresh().catch(notifyFailure);
  });
}

/** Has the session take a step, and shows what comes of it. */
export async function change<Result>(
  control: JobControl,
  step: (session: Session, onStage: OnStage) => Promise<Result>,
): Promise<Result> {
  const { signal } = control;
  const own = (worker ??= connect('import'));
  const onStage = follow(control);
  let cancel = (): void => {};
  const ended = new Promise<never>((_, reject) => {
    cancel = () => {
      if (useBatch.getState().report) return void own.call((api) => api.session.cancel());
      // With nothing on the screen to keep, ending the worker is quickest, whatever it is in the middle of.
      endWorker();
      reject(signal?.reason);
    };
  });
  function start(): Promise<Result> {
    // The session knows nothing of a step that is cancelled while it waits for saving.
    signal?.throwIfAborted();
    return Promise.race([own.call((api) => step(api.session, onStage)), ended]);
  }
  signal?.addEventListener('abort', cancel);
  try {
    return await Promise.race([afterSaving(start), ended]);
  } finally {
    signal?.removeEventListener('abort', cancel);
    if (own.hasFailed) endWorker();
    await refresh();
  }
}

/** The episode, when an import has stored just one. What the editor would hide is said in passing. */
async function singleEpisode(): Promise<Arrival | undefined> {
  const { report } = useBatch.getState();
  const single = await ask((session) => session.single());
  if (!report || !single || single.result.is === 'failed' || single.result.is === 'deleted') return undefined;
  const about = (path: string, message: Message, failed?: boolean) => ({ name: fileNameOf(path), message, failed });
  notifyBatch(
    [
      ...single.files.map(({ path, unreadable }) => about(path, unreadableLines(unreadable))),
      ...report.failures.first.map(({ path, cause }) => about(path, cause, true)),
    ],
    report.files + report.failures.count,
  );
  if (single.result.is === 'known') notify(single.result.isCopy ? messages.copy : messages.known);
  return { is: 'episode', id: single.result.id };
}

/** Files join a pending import: one language's may be dropped after the other's. */
export const receive =
  (arriving: InputFile[] | Promise<InputFile[]>): ImportStep =>
  async (control) => {
    const inputs = await arriving;
    control.signal?.throwIfAborted();
    if (!inputs.length) throw new Problem(messages.emptyFolder);
    if (!isPending(useBatch.getState().report)) endWorker();
    const others = await change(control, async (session, onStage) => {
      for (let from = 0; from < inputs.length; from += FILES_AT_ONCE)
        await session.offer(from, inputs.slice(from, from + FILES_AT_ONCE));
      control.signal?.throwIfAborted();
      return session.receive(onStage);
    });
    const { report } = useBatch.getState();
    const next = report?.files ? await singleEpisode() : undefined;
    if (!report) endWorker();
    const elsewhere = others.length ? await (await import('./elsewhere')).handOver(others, control) : undefined;
    return report?.files ? next : elsewhere;
  };

/** In a worker of its own, so that it leaves a pending import as it is. */
export const importSample: ImportStep = async (control) => {
  const { sampleFiles } = await import('../../../importing/sample');
  const single = await callWorker(
    'import',
    (api, onProgress) => api.session.receive(onProgress, sampleFiles()).then(() => api.session.single()),
    control,
  );
  if (single?.result.cause) throw new Problem(single.result.cause);
  return single && { is: 'sample', id: single.result.id };
};

export const storeBatch =
  (options?: { evenDeleted: boolean }): ImportStep =>
  async (control) => {
    await change(control, (session, onStage) => session.store(onStage, options));
    return singleEpisode();
  };

/** Goes on with an import that was cut short by closing the page. */
export const resume: ImportStep = async (control) => {
  endWorker();
  await change(control, (session, onStage) => session.resume(onStage));
};
