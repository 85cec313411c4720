// Each call stands alone: its caller keeps the state between them, so cancelling one loses nothing that came before.
import { portion, type OnProgress } from '../../base/progress';
import { ImportBatch, type Survey } from '../../importing/batch';
import { planImport, type Plan, type PlanOptions } from '../../importing/plan';
import type { InputFile } from '../../model/input';
import { withRecentWork } from '../dictionary/recent';
import type { Library } from '../library';
import { storePlan, type StoreResult } from './store';

export interface ImportState {
  readonly survey: Survey;
  readonly options: PlanOptions;
  readonly plan: Plan;
  /** One for each of the plan's episodes, once they are stored. */
  readonly outcomes?: readonly StoreResult[];
  /** The episodes that this batch has added to the library, under this plan or an earlier one. */
  readonly added: readonly string[];
}

const reopen = (library: Library, state?: ImportState): ImportBatch =>
  new ImportBatch(state?.survey, (languages) => withRecentWork(library, languages));

async function store(
  library: Library,
  batch: ImportBatch,
  state: ImportState,
  onProgress: OnProgress,
): Promise<ImportState> {
  const outcomes = await storePlan(library, batch, state.plan, state.added, onProgress);
  return { ...state, outcomes, added: outcomes.filter(({ is }) => is === 'added').map(({ id }) => id) };
}

/** One episode, and no file left that it might have been paired with instead. */
const isPlain = ({ episodes, leftovers }: Plan, { files }: Survey): boolean =>
  episodes.length === 1 &&
  leftovers.every(
    ({ why, file }) =>
      (why !== 'alone' && why !== 'different' && why !== 'garbled') ||
      files[file].timed !== files[episodes[0].files[0]].timed,
  );

/** Reads files into an import, or into a new one. Where there is nothing to ask, it stores the episode too. */
export async function receiveFiles(
  library: Library,
  inputs: InputFile[],
  before: ImportState | undefined,
  onProgress: OnProgress,
): Promise<ImportState> {
  const batch = reopen(library, before);
  const { options = {}, added = [] } = before ?? {};
  await batch.add(inputs, portion(onProgress, 0, 0.7));
  const plan = await planImport(batch, options, portion(onProgress, 0.7, 1));
  const state = { survey: batch.survey, options, added, plan };
  return isPlain(plan, batch.survey) ? store(library, batch, state, () => {}) : state;
}

export async function reviseImport(
  library: Library,
  state: ImportState,
  options: PlanOptions,
  decoding?: { file: number; encoding: string },
): Promise<ImportState> {
  const batch = reopen(library, state);
  if (decoding) await batch.redecode(decoding.file, decoding.encoding);
  return { survey: batch.survey, options, added: state.added, plan: await planImport(batch, options) };
}

export const storeImport = (library: Library, state: ImportState, onProgress: OnProgress): Promise<ImportState> =>
  store(library, reopen(library, state), state, onProgress);
