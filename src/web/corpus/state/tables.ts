import type { InputFile } from '../../../model/input';
import type { ColumnChoices, Imported, Opened, TablesWorker } from '../../../workers/tables.worker';
import { runJob, type JobControl } from '../../kit/jobs';

export type { ColumnChoices, Imported, Opened, SheetPreview } from '../../../workers/tables.worker';

/** Reads the files, waits for `ask` to settle what to take of them, and stores that. */
export const importTables = (
  files: readonly InputFile[],
  ask: (opened: Opened) => Promise<ColumnChoices>,
  control: JobControl,
): Promise<Imported> =>
  runJob<TablesWorker, Imported>(
    new Worker(new URL('../../../workers/tables.worker.ts', import.meta.url), { type: 'module' }),
    async (api, onProgress) => api.store(await ask(await api.open(files)), onProgress),
    control,
  );
