// Each call stands alone: the page keeps the survey between them, so cancelling one loses nothing that came before.
import { causeOf } from '../base/errors';
import type { Message } from '../base/message';
import { portion, type OnProgress } from '../base/progress';
import {
  buildEpisode,
  ImportBatch,
  idOf,
  planImport,
  type Plan,
  type PlanOptions,
  type Proposal,
  type Survey,
} from '../importing';
import { originalsAmong } from '../importing/pairing/stored';
import { previewsOf } from '../importing/preview';
import { replacementIn, replaceSide } from '../importing/replace';
import type { InputFile } from '../model/input';
import type { Side } from '../model/pair';
import { isTouched } from '../model/row';
import { withRecentWork } from '../services/dictionary/recent';
import { atomically } from '../storage/database';
import { addEpisode, findEpisode, readBundle, readEpisodes, replaceEpisode } from '../storage/episodes';
import { listEpisodes } from '../storage/listings';
import { trashEpisodes } from '../storage/trash';
import { expose, throttled } from './expose';

/** What became of one proposed episode. */
interface StoreResult {
  readonly id: string;
  readonly is: 'added' | 'known' | 'failed';
  readonly cause?: Message;
  /** The library has it from another release, under this id. */
  readonly isCopy?: boolean;
}

export interface ImportState {
  readonly survey: Survey;
  readonly options: PlanOptions;
  readonly plan: Plan;
  /** One for each of the plan's episodes, once they are stored. */
  readonly outcomes?: readonly StoreResult[];
  /** The episodes that this batch has added to the library, under this plan or an earlier one. */
  readonly added: readonly string[];
}

const heapOf = (batch?: ImportState): ImportBatch => new ImportBatch(batch?.survey, withRecentWork);

/** Re-pairing or re-decoding after importing takes back the episodes that it undoes, unless they hold work. */
const withdraw = (id: string): Promise<void> =>
  atomically(async () => {
    const episode = await findEpisode(id);
    if (episode && !episode.rows.some(isTouched)) await trashEpisodes([id]);
  });

async function store(heap: ImportBatch, batch: ImportState, onProgress: OnProgress): Promise<ImportState> {
  const { episodes, languages } = batch.plan;
  const library = (await listEpisodes()).filter(({ damaged }) => !damaged);
  const held = new Set(library.map(({ id }) => id));
  const originalOf = originalsAmong(
    library.filter(({ id }) => !batch.added.includes(id)),
    readEpisodes,
  );

  async function add(id: string, proposal: Proposal): Promise<StoreResult> {
    if (held.has(id)) return { id, is: batch.added.includes(id) ? 'added' : 'known' };
    const bundle = await buildEpisode(heap, proposal, languages);
    const original = proposal.basis === 'hand' ? undefined : await originalOf(bundle.episode);
    if (original) return { id: original, is: 'known', isCopy: true };
    return { id, is: (await addEpisode(bundle)) ? 'added' : 'known' };
  }

  const outcomes: StoreResult[] = [];
  for (const [index, proposal] of episodes.entries()) {
    onProgress(index, episodes.length);
    const id = await idOf(heap, proposal, languages);
    outcomes.push(await add(id, proposal).catch((error): StoreResult => ({ id, is: 'failed', cause: causeOf(error) })));
  }
  const added = outcomes.filter(({ is }) => is === 'added').map(({ id }) => id);
  for (const id of batch.added) if (!added.includes(id)) await withdraw(id);
  return { ...batch, outcomes, added };
}

/** One episode, and no file left that it might have been paired with instead. */
const isPlain = ({ episodes, leftovers }: Plan, { files }: Survey): boolean =>
  episodes.length === 1 &&
  leftovers.every(
    ({ why, file }) =>
      (why !== 'alone' && why !== 'different' && why !== 'garbled') ||
      files[file].timed !== files[episodes[0].files[0]].timed,
  );

const api = {
  previewsOf,

  /** Reads files into a batch, or into a new one. Where there is nothing to ask, it stores the episode too. */
  async receive(inputs: InputFile[], before: ImportState | undefined, page: OnProgress): Promise<ImportState> {
    const onProgress = throttled(page);
    const heap = heapOf(before);
    const { options = {}, added = [] } = before ?? {};
    await heap.add(inputs, portion(onProgress, 0, 0.7));
    const batch = {
      survey: heap.survey,
      options,
      added,
      plan: await planImport(heap, options, portion(onProgress, 0.7, 1)),
    };
    return isPlain(batch.plan, heap.survey) ? store(heap, batch, () => {}) : batch;
  },

  async revise(
    batch: ImportState,
    options: PlanOptions,
    decoding?: { file: number; encoding: string },
  ): Promise<ImportState> {
    const heap = heapOf(batch);
    if (decoding) await heap.redecode(decoding.file, decoding.encoding);
    return { survey: heap.survey, options, added: batch.added, plan: await planImport(heap, options) };
  },

  store: (batch: ImportState, onProgress: OnProgress): Promise<ImportState> =>
    store(heapOf(batch), batch, throttled(onProgress)),

  /** What replacing one side's file would give. Nothing is stored. */
  async tryReplacement(id: string, side: Side, inputs: InputFile[], onProgress: OnProgress) {
    const bundle = await readBundle(id);
    const file = await replacementIn(inputs, bundle.episode, side, throttled(onProgress));
    const { episode } = await replaceSide(bundle, side, file);
    const [before, after] = [bundle.episode, episode].map(({ rows }) =>
      rows.filter(({ state }) => state.is !== 'suggested'),
    );
    return { file, decisions: before.length, kept: after.length };
  },

  async replace(id: string, side: Side, file: Survey['files'][number]): Promise<string> {
    const bundle = await replaceSide(await readBundle(id), side, file);
    await replaceEpisode(id, bundle);
    return bundle.episode.id;
  },
};

export type ImportWorker = typeof api;

expose(api);
