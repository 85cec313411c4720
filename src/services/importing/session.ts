// One import in the app, from the first files to the report. It lives in its worker: the page sends it what the
// annotator does, one step at a time, and asks for the part that is on the screen.
import { Problem } from '../../base/errors';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import type { OtherFile } from '../../formats/containers';
import {
  ImportBatch,
  planImport,
  type ImportFile,
  type ImportPlan,
  type PlanOptions,
  type ProposedEpisode,
} from '../../importing';
import { messages } from '../../importing/messages';
import { spellingKey } from '../../importing/names';
import { isWithheld, outlinePlan, searchKey } from '../../importing/outline';
import { rankPartners } from '../../importing/pairing/ranking';
import { evidenceFor } from '../../importing/plan';
import type { InputFile } from '../../model/input';
import type { Pair, Side } from '../../model/pair';
import { withRecentWork } from '../dictionary/recent';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { renameEpisodes } from '../library/rename';
import { emptyHistory, type ImportResult } from './align';
import { storedOriginals } from './originals';
import { PAGE, type ReportQuery } from './query';
import { clearUnfinished, loadUnfinished, saveUnfinished } from './unfinished';
import { buildReport, searchTest, viewFile, type FileView, type Report, type Reported } from './report';
import {
  applyTitles,
  ownFiles,
  pairsWith,
  reviseOptions,
  type Original,
  type Renaming,
  type PlanEdit,
  type Title,
} from './revisions';
import { storePlan } from './store';

export interface Partner extends FileView {
  /** Its content or its name suggests it. */
  readonly isLikely: boolean;
  /** It is in an episode already. */
  readonly isUsed: boolean;
}

/** What the editor would hide of an import that stored one episode. */
export interface SingleResult {
  readonly result: ImportResult;
  readonly files: readonly FileView[];
}

const NO_PLAN: ImportPlan = { languages: ['zh', 'ja'], threshold: 0, episodes: [], leftovers: [] };

/** One episode, and no file left that it might have been paired with instead. */
const isPlain = ({ episodes, leftovers }: ImportPlan, files: readonly ImportFile[]): boolean =>
  episodes.length === 1 &&
  leftovers.every(
    ({ why, file }) =>
      !['alone', 'covered', 'different', 'garbled'].includes(why) ||
      files[file].timed !== files[episodes[0].files[0]].timed,
  );

export class ImportSession {
  private readonly batch: ImportBatch;
  private readonly history = emptyHistory();
  private readonly titles = new Map<number, Partial<Title>>();
  private options: PlanOptions = {};
  private plan = NO_PLAN;
  private outline: Reported['outline'] = [];
  /** One for each of the plan's episodes, from when storing begins. */
  private results?: (ImportResult | undefined)[];
  private offer?: { readonly key: string; readonly ranked: Awaited<ReturnType<typeof rankPartners>> };
  private step = new AbortController();
  private queueId: string = crypto.randomUUID();
  /** Present while the library holds this import's queue. */
  private queue?: { readonly saved: Promise<void>; readonly saving: AbortController };

  constructor(
    private readonly library: Library,
    threads?: Threads,
  ) {
    this.batch = new ImportBatch({ threads, translations: (languages) => withRecentWork(library, languages) });
  }

  /**
   * Reads files into the import, and stores the episode too where there is nothing to ask. Gives the files that
   * belong on other screens. If it is cancelled, the import is as it was.
   */
  async receive(inputs: InputFile[], onReading: OnProgress, onPairing: OnProgress): Promise<OtherFile[]> {
    const { batch } = this;
    const takeBack = batch.mark();
    const { plan, results } = this;
    this.beginStep();
    try {
      await batch.add(inputs, onReading);
      await this.replan(this.options, onPairing);
      const originals = await storedOriginals(this.library, batch.files, this.plan);
      if (originals.length) {
        await batch.add(originals, onReading);
        await this.replan(this.options, onPairing);
      }
    } catch (error) {
      takeBack();
      this.show(plan);
      this.results = results;
      throw error;
    }
    if (isPlain(this.plan, batch.files)) await this.store(() => {});
    // Among subtitles, a table is only named: its screen would take the annotator away from them.
    const isNamed = ({ kind }: OtherFile) => kind === 'table' && batch.files.length > 0;
    const others = batch.others.splice(0);
    for (const { path } of others.filter(isNamed)) batch.refused.push({ path, cause: messages.table });
    return others.filter((file) => !isNamed(file));
  }

  async revise(revision: PlanEdit, onProgress: OnProgress): Promise<void> {
    this.beginStep();
    if (revision.to === 'redecode') await this.batch.redecode(revision.file, revision.encoding);
    await this.replan(reviseOptions(this.options, revision), onProgress);
  }

  leaveOut(pairs: readonly Pair<number>[], onProgress: OnProgress): Promise<void> {
    return this.revise({ to: 'leaveOut', files: ownFiles(pairs, this.plan.episodes) }, onProgress);
  }

  leaveOutSeries(series: string, onProgress: OnProgress): Promise<void> {
    const pairs = this.episodesOf(series).map(({ files }) => files);
    return this.leaveOut(pairs, onProgress);
  }

  switchSeries(series: string, original: Original, onProgress: OnProgress): Promise<void> {
    return this.revise({ to: 'pairAll', pairs: pairsWith(original, this.episodesOf(series)) }, onProgress);
  }

  bringBackSeries(series: string, onProgress: OnProgress): Promise<void> {
    const { items = [] } = this.outline.find((own) => own.series === series) ?? {};
    const files = items.flatMap((item) => ('leftover' in item && isWithheld(item) ? item.leftover.file : []));
    return this.revise({ to: 'bringBack', files }, onProgress);
  }

  /** Episodes that this import has stored follow. */
  async rename(from: Renaming, wanted: Renaming): Promise<void> {
    const { episodes } = this.plan;
    // Another series' name in another letter case is that series.
    const others = [...(await listEpisodes(this.library)), ...episodes].filter(
      ({ series }) => from.name || series !== from.series,
    );
    const same = others.find(({ series }) => spellingKey(series) === spellingKey(wanted.series));
    const to = { ...wanted, series: same?.series ?? wanted.series };
    const isMeant = ({ series, name }: ProposedEpisode) => series === from.series && name === (from.name ?? name);
    const taken = new Set(episodes.flatMap((own) => (own.series === to.series && !isMeant(own) ? own.name : [])));
    if (episodes.some((own) => isMeant(own) && taken.has(to.name ?? own.name))) throw new Problem(messages.nameTaken);

    const results = new Map(episodes.map((own, at) => [own.files, this.results?.[at]]));
    const meant = episodes.filter(isMeant);
    const stored = meant.flatMap(({ files }) => (results.get(files)?.is === 'added' ? results.get(files)!.id : []));
    if (stored.length) await renameEpisodes(this.library, stored, from.series, to);
    const pairs = meant.map(({ files }) => files);
    for (const file of ownFiles(pairs, episodes)) this.titles.set(file, { ...this.titles.get(file), ...to });
    this.show(this.plan);
    this.results &&= this.plan.episodes.map(({ files }) => results.get(files));
  }

  /** Stores what is not yet stored, so after a cancellation it goes on where it stopped. */
  async store(onProgress: OnProgress, { evenDeleted = false } = {}): Promise<void> {
    const { library, batch, plan, history } = this;
    this.beginStep();
    for (const result of this.results ?? [])
      if (evenDeleted && result?.is === 'deleted') history.revived.add(result.id);
    const results = (this.results = plan.episodes.map((_, at) => this.results?.[at]));
    if (plan.episodes.length > 1) await this.startQueue();
    try {
      await storePlan(library, batch, plan, history, results, onProgress);
    } finally {
      batch.pool.stop();
    }
    await this.dropQueue();
  }

  /** Takes up the latest of the library's unfinished imports. */
  async resume(onReading: OnProgress, onProgress: OnProgress): Promise<void> {
    this.beginStep();
    const { id = this.queueId, plan = NO_PLAN } = (await loadUnfinished(this.library, this.batch, onReading)) ?? {};
    this.queueId = id;
    this.queue = { saved: Promise.resolve(), saving: new AbortController() };
    this.show(plan);
    this.history.isResumed = true;
    await this.store(onProgress);
  }

  cancel(): void {
    this.step.abort();
  }

  /** Gives up what is not stored. */
  async close(): Promise<void> {
    this.batch.pool.stop();
    await this.dropQueue();
  }

  report(query: ReportQuery): Report {
    const { batch, plan, outline, results } = this;
    return buildReport({ batch, plan, outline, results }, query);
  }

  single(): SingleResult | undefined {
    const [result, another] = this.results ?? [];
    if (!result || another || this.plan.episodes.length > 1) return undefined;
    return { result, files: this.batch.files.filter(({ unreadable }) => unreadable.length).map(viewFile) };
  }

  /** The files that could stand on the other side from `file`, the likeliest first. */
  async partners(file: number, side: Side, search: string): Promise<Partner[]> {
    const { batch, plan } = this;
    if (this.step.signal.aborted) this.beginStep();
    const used = new Set(plan.episodes.flatMap(({ files }) => files));
    const matches = searchTest(search);
    // The list is asked for again at each key of a search.
    const key = `${file} ${side}`;
    if (this.offer?.key !== key) {
      const ranked = await rankPartners(batch.files[file], side, batch.files, plan, evidenceFor(batch, plan.languages));
      this.offer = { key, ranked };
    }
    return this.offer.ranked
      .filter((own) => matches(searchKey(own.file.path)))
      .slice(0, PAGE)
      .map(({ file: own, isLikely }) => ({ ...viewFile(own), isLikely, isUsed: used.has(own.id) }));
  }

  input(file: number): InputFile {
    const { path, blob } = this.batch.files[file];
    return { path, blob };
  }

  private episodesOf(series: string): ProposedEpisode[] {
    return this.plan.episodes.filter((proposal) => proposal.series === series);
  }

  private beginStep(): void {
    this.step = new AbortController();
    this.batch.pool.obey(this.step.signal);
  }

  private async replan(options: PlanOptions, onProgress: OnProgress): Promise<void> {
    const stored = (await listEpisodes(this.library)).filter(({ damaged }) => !damaged);
    const plan = await planImport(this.batch, options, stored, onProgress);
    this.batch.pool.throwIfCancelled();
    this.options = options;
    this.results = undefined;
    this.show(plan);
  }

  private show(plan: ImportPlan): void {
    this.offer = undefined;
    this.plan = applyTitles(plan, this.titles);
    this.outline = outlinePlan(this.batch.files, this.plan);
  }

  /** The queue is written while the first episodes are aligned. Without it, as on a full disk, the import still runs. */
  private async startQueue(): Promise<void> {
    await this.stopSavingQueue();
    const saving = new AbortController();
    this.queue = {
      saving,
      saved: saveUnfinished(this.library, this.queueId, this.batch, this.plan, saving.signal).catch(() => {}),
    };
  }

  private async stopSavingQueue(): Promise<void> {
    this.queue?.saving.abort();
    await this.queue?.saved;
  }

  private async dropQueue(): Promise<void> {
    await this.stopSavingQueue();
    if (this.queue) await clearUnfinished(this.library, this.queueId);
    this.queue = undefined;
  }
}
