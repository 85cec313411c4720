// Each call stands alone: the page keeps the survey between them, so cancelling one loses nothing that came before.
import { bundleOf, Heap, idOf, planOf, type Plan, type PlanOptions, type Proposal, type Survey } from '../importing';
import { originalsAmong } from '../importing/pairing/stored';
import { previewsOf } from '../importing/preview';
import { replacementIn, replaceSide } from '../importing/replace';
import type { InputFile } from '../model/input';
import type { Side } from '../model/pair';
import { causeOf, type Phrase } from '../model/phrase';
import { portion, type Report } from '../model/progress';
import { isTouched } from '../model/row';
import { atomically } from '../storage/database';
import { addEpisode, findEpisode, readBundle, readEpisodes, replaceEpisode } from '../storage/episodes';
import { listSummaries } from '../storage/listings';
import { trashEpisodes } from '../storage/trash';
import { expose, throttled } from './expose';
import { withRecentWork } from './lexicon/recent';

/** What became of one proposed episode. */
interface Outcome {
  readonly id: string;
  readonly is: 'added' | 'known' | 'failed';
  readonly cause?: Phrase;
  /** The library has it from another release, under this id. */
  readonly isCopy?: boolean;
}

export interface Batch {
  readonly survey: Survey;
  readonly options: PlanOptions;
  readonly plan: Plan;
  /** One for each of the plan's episodes, once they are stored. */
  readonly outcomes?: readonly Outcome[];
  /** The episodes that this batch has added to the library, under this plan or an earlier one. */
  readonly added: readonly string[];
}

const heapOf = (batch?: Batch): Heap => new Heap(batch?.survey, withRecentWork);

/** Re-pairing or re-decoding after importing takes back the episodes that it undoes, unless they hold work. */
const withdraw = (id: string): Promise<void> =>
  atomically(async () => {
    const episode = await findEpisode(id);
    if (episode && !episode.rows.some(isTouched)) await trashEpisodes([id]);
  });

async function store(heap: Heap, batch: Batch, report: Report): Promise<Batch> {
  const { episodes, languages } = batch.plan;
  const library = (await listSummaries()).filter(({ damaged }) => !damaged);
  const held = new Set(library.map(({ id }) => id));
  const originalOf = originalsAmong(
    library.filter(({ id }) => !batch.added.includes(id)),
    readEpisodes,
  );

  async function add(id: string, proposal: Proposal): Promise<Outcome> {
    if (held.has(id)) return { id, is: batch.added.includes(id) ? 'added' : 'known' };
    const bundle = await bundleOf(heap, proposal, languages);
    const original = proposal.basis === 'hand' ? undefined : await originalOf(bundle.episode);
    if (original) return { id: original, is: 'known', isCopy: true };
    return { id, is: (await addEpisode(bundle)) ? 'added' : 'known' };
  }

  const outcomes: Outcome[] = [];
  for (const [index, proposal] of episodes.entries()) {
    report(index, episodes.length);
    const id = await idOf(heap, proposal, languages);
    outcomes.push(await add(id, proposal).catch((error): Outcome => ({ id, is: 'failed', cause: causeOf(error) })));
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
  async receive(inputs: InputFile[], before: Batch | undefined, page: Report): Promise<Batch> {
    const report = throttled(page);
    const heap = heapOf(before);
    const { options = {}, added = [] } = before ?? {};
    await heap.add(inputs, portion(report, 0, 0.7));
    const batch = { survey: heap.survey, options, added, plan: await planOf(heap, options, portion(report, 0.7, 1)) };
    return isPlain(batch.plan, heap.survey) ? store(heap, batch, () => {}) : batch;
  },

  async revise(batch: Batch, options: PlanOptions, decoding?: { file: number; encoding: string }): Promise<Batch> {
    const heap = heapOf(batch);
    if (decoding) await heap.redecode(decoding.file, decoding.encoding);
    return { survey: heap.survey, options, added: batch.added, plan: await planOf(heap, options) };
  },

  store: (batch: Batch, report: Report): Promise<Batch> => store(heapOf(batch), batch, throttled(report)),

  /** What replacing one side's file would give. Nothing is stored. */
  async tryReplacement(id: string, side: Side, inputs: InputFile[], report: Report) {
    const bundle = await readBundle(id);
    const file = await replacementIn(inputs, bundle.episode, side, throttled(report));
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
