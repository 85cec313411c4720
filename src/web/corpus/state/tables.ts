import type { InputFile } from '../../../model/input';
import type { Pair } from '../../../model/pair';
import type { Imported, TablesPreview, SheetChoices } from '../../../services/importing/tables';
import { callWorker, type JobControl } from '../../kit/jobs';

export type { Imported, TablesPreview, SheetChoices, SheetPreview } from '../../../services/importing/tables';

/** Reads some files, waits for `ask` to settle what to take of them, and takes that. */
export type ReadTables<Result> = (
  ask: (opened: TablesPreview) => Promise<SheetChoices>,
  control: JobControl,
) => Promise<Result>;

export const importTables =
  (files: readonly InputFile[]): ReadTables<Imported> =>
  (ask, control) =>
    callWorker('tables', async (api, onProgress) => api.store(await ask(await api.open(files)), onProgress), control);

/** Gives the number of new terms. */
export const importGlossary =
  (files: readonly InputFile[], languages: Pair<string>): ReadTables<number> =>
  (ask, control) =>
    callWorker(
      'tables',
      async (api) => api.addToGlossary(await ask(await api.open(files, languages)), languages),
      control,
    );
