import './transfer';
import { wrap, type Remote } from 'comlink';
import { Problem } from '../base/errors';
import type { Message } from '../base/message';
import type { BackupWorker } from './backup.worker';
import type { CorpusWorker } from './corpus.worker';
import type { DictionaryWorker } from './dictionary.worker';
import type { EditorWorker } from './editor.worker';
import type { ExportWorker } from './export.worker';
import type { ImportWorker } from './import.worker';
import type { LibraryWorker } from './library.worker';
import type { RealignWorker } from './realign.worker';
import type { ReviewWorker } from './review.worker';
import type { SavingWorker } from './saving.worker';
import type { SearchWorker } from './search.worker';
import type { StylesWorker } from './styles.worker';
import type { TablesWorker } from './tables.worker';

export interface Workers {
  backup: BackupWorker;
  corpus: CorpusWorker;
  dictionary: DictionaryWorker;
  editor: EditorWorker;
  export: ExportWorker;
  import: ImportWorker;
  library: LibraryWorker;
  realign: RealignWorker;
  review: ReviewWorker;
  saving: SavingWorker;
  search: SearchWorker;
  styles: StylesWorker;
  tables: TablesWorker;
}

// Spelled out, since the bundler finds a worker by this form.
const START: Record<keyof Workers, () => Worker> = {
  backup: () => new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' }),
  corpus: () => new Worker(new URL('./corpus.worker.ts', import.meta.url), { type: 'module' }),
  dictionary: () => new Worker(new URL('./dictionary.worker.ts', import.meta.url), { type: 'module' }),
  editor: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  export: () => new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' }),
  import: () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
  library: () => new Worker(new URL('./library.worker.ts', import.meta.url), { type: 'module' }),
  realign: () => new Worker(new URL('./realign.worker.ts', import.meta.url), { type: 'module' }),
  review: () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
  saving: () => new Worker(new URL('./saving.worker.ts', import.meta.url), { type: 'module' }),
  search: () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  styles: () => new Worker(new URL('./styles.worker.ts', import.meta.url), { type: 'module' }),
  tables: () => new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' }),
};

const WORKER_FAILED: Message = {
  en: 'The background job could not run. Reload the page and try again.',
  zh: '后台任务无法运行。请刷新页面后重试。',
  ja: 'バックグラウンド処理を実行できませんでした。ページを再読み込みしてください。',
};

const spares = new Map<keyof Workers, Worker>();

/** Starts a worker ahead of need, for jobs that take less time than its code takes to load. */
export function warmUp(name: keyof Workers): void {
  if (spares.has(name)) return;
  const worker = START[name]();
  worker.onerror = () => spares.get(name) === worker && spares.delete(name);
  spares.set(name, worker);
}

export interface Connection<Api> {
  /** Rejects if the worker fails to load or crashes, when the call would otherwise wait for ever. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  readonly hasFailed: boolean;
  /** Ends the worker, which frees its memory and rolls back its open transaction. */
  close(): void;
}

export function connect<Name extends keyof Workers>(name: Name): Connection<Workers[Name]> {
  const worker = spares.get(name) ?? START[name]();
  spares.delete(name);
  const api = wrap<Workers[Name]>(worker);
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Problem(WORKER_FAILED))),
  );
  const connection = {
    call: <Result>(work: (api: Remote<Workers[Name]>) => Promise<Result>) => Promise.race([work(api), failure]),
    hasFailed: false,
    close: () => worker.terminate(),
  };
  failure.catch(() => (connection.hasFailed = true));
  return connection;
}
