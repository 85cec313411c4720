import type { Remote } from 'comlink';
import type { EditorWorker } from '../../../workers/editor.worker';
import { runJob, type JobControl } from '../../kit/jobs';

export const startWorker = (): Worker =>
  new Worker(new URL('../../../workers/editor.worker.ts', import.meta.url), { type: 'module' });

export const inWorker = <Result>(
  call: (api: Remote<EditorWorker>) => Promise<Result>,
  control?: JobControl,
): Promise<Result> => runJob(startWorker(), call, control);
