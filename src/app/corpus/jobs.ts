import { proxy, type Remote } from 'comlink';
import type { Example } from '../../corpus/build/census';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import type { SearchWorker } from '../../workers/corpus-search.worker';
import type { Imported, SheetPreview, TablesWorker } from '../../workers/corpus-tables.worker';
import type { CorpusWorker } from '../../workers/corpus.worker';
import { runJob, type JobControl } from '../jobs';

export type { Imported, SheetPreview };
export type Built = Awaited<ReturnType<CorpusWorker['build']>>;
export type Opened = Awaited<ReturnType<TablesWorker['open']>>;
export type ColumnChoices = Parameters<TablesWorker['store']>[0];

export const inCorpusWorker = <Result>(
  call: (api: Remote<CorpusWorker>, report: Report) => Promise<Result>,
  control: JobControl,
): Promise<Result> =>
  runJob(new Worker(new URL('../../workers/corpus.worker.ts', import.meta.url), { type: 'module' }), call, control);

export interface Hits {
  readonly hits: readonly Example[];
  readonly count: number;
}

/** `show` gets all the hits so far, each time there are more. */
export async function searchCorpus(
  languages: Pair<string>,
  query: string,
  show: (hits: Hits) => void,
  control: JobControl,
): Promise<void> {
  let hits: Example[] = [];
  const found = (more: Example[], count: number): void => {
    if (!control.signal?.aborted) show({ hits: (hits = [...hits, ...more]), count });
  };
  await runJob<SearchWorker, void>(
    new Worker(new URL('../../workers/corpus-search.worker.ts', import.meta.url), { type: 'module' }),
    (api, report) => api.search(languages, query, proxy(found), report),
    control,
  );
}

/** Reads the files, waits for `ask` to settle what to take of them, and stores that. */
export const importTables = (
  files: readonly InputFile[],
  ask: (opened: Opened) => Promise<ColumnChoices>,
  control: JobControl,
): Promise<Imported> =>
  runJob<TablesWorker, Imported>(
    new Worker(new URL('../../workers/corpus-tables.worker.ts', import.meta.url), { type: 'module' }),
    async (api, report) => api.store(await ask(await api.open(files)), report),
    control,
  );
