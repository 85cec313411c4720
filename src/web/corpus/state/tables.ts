import type { InputFile } from '../../../model/input';
import type { ColumnChoices, Imported, Opened } from '../../../services/importing/tables';
import { callWorker, type JobControl } from '../../kit/jobs';

export type { ColumnChoices, Imported, Opened, SheetPreview } from '../../../services/importing/tables';

/** Reads the files, waits for `ask` to settle what to take of them, and stores that. */
export const importTables = (
  files: readonly InputFile[],
  ask: (opened: Opened) => Promise<ColumnChoices>,
  control: JobControl,
): Promise<Imported> =>
  callWorker('tables', async (api, onProgress) => api.store(await ask(await api.open(files)), onProgress), control);
