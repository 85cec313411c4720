import './transfer';
import { wrap, type Remote } from 'comlink';
import { Problem } from '../base/errors';
import type { Message } from '../base/message';

const WORKER_FAILED: Message = {
  en: 'The background job could not run. Reload the page and try again.',
  zh: '后台任务无法运行。请刷新页面后重试。',
  ja: 'バックグラウンド処理を実行できませんでした。ページを再読み込みしてください。',
};

export interface Connection<Api> {
  /** Rejects if the worker fails to load or crashes, when the call would otherwise wait for ever. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  readonly hasFailed: boolean;
  /** Ends the worker, which frees its memory and rolls back its open transaction. */
  close(): void;
}

/** Has a new worker serve the API of this name. Calls wait in a channel of their own until its code has loaded. */
export function openConnection<Api>(worker: Worker, name: string): Connection<Api> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(name, [port2]);
  const api = wrap<Api>(port1);
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Problem(WORKER_FAILED))),
  );
  const connection = {
    call: <Result>(work: (api: Remote<Api>) => Promise<Result>) => Promise.race([work(api), failure]),
    hasFailed: false,
    close() {
      worker.terminate();
      port1.close();
    },
  };
  failure.catch(() => (connection.hasFailed = true));
  return connection;
}
