// One import in the app, from the first files to the report. It owns the import's state, its threads and cancelling. It
// lives in a worker: the page sends it what the annotator does, one step at a time, and shows what it reports.
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { foldText, searchTest } from '../../base/text';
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
import { isWithheld, outlinePlan } from '../../importing/outline';
import { rankPartners } from '../../importing/pairing/ranking';
import { evidenceFor } from '../../importing/plan';
import { previewsOf, type Preview } from '../../importing/preview';
import type { InputFile } from '../../model/input';
import type { Pair, Side } from '../../model/pair';
import { teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { emptyHistory, type ImportResult } from './align';
import { storedOriginals } from './originals';
import { PAGE, type ReportQuery } from './query';
import { buildReport, viewFile, type FileView, type Report, type Reported } from './report';
import { Resumable } from './resumable';
import { ownFiles, pairsWith, reviseOptions, type Original, type Renaming, type PlanEdit } from './revisions';
import { storePlan } from './store';
import { ImportTitles } from './titles';

export type Stage = 'reading' | 'pairing' | 'storing';

export type OnStage = (done: number, total: number, stage: Stage) => void;

const during =
  (stage: Stage, onStage: OnStage): OnProgress =>
  (done, total) =>
    onStage(done, total, stage);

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
  private readonly resumable: Resumable;
  private readonly offered: InputFile[] = [];
  private readonly history = emptyHistory();
  private readonly titles: ImportTitles;
  private options: PlanOptions = {};
  private plan = NO_PLAN;
  private outline: Reported['outline'] = [];
  /** One for each of the plan's episodes, from when storing begins. */
  private results?: (ImportResult | undefined)[];
  private ranking?: { readonly key: string; readonly ranked: Awaited<ReturnType<typeof rankPartners>> };
  private running?: AbortController;

  constructor(
    private readonly library: Library,
    threads?: Threads,
  ) {
    this.batch = new ImportBatch({ threads, teacher: teacherFor(library) });
    this.titles = new ImportTitles(library);
    this.resumable = new Resumable(library, this.batch);
  }

  get hasBegun(): boolean {
    return Boolean(this.offered.length || this.running || this.batch.files.length);
  }

  /** A large drop comes in parts, which `receive` takes up. A part from 0 begins a new drop. */
  offer(from: number, inputs: InputFile[]): void {
    this.offered.splice(from, Infinity, ...inputs);
  }

  /**
   * Reads files into the import, and stores the episode too where there is nothing to ask. Gives the files that
   * belong on other screens.
   */
  async receive(onStage: OnStage, inputs = this.offered.splice(0)): Promise<OtherFile[]> {
    const { batch } = this;
    await this.wholeStep(async () => {
      await batch.add(inputs, during('reading', onStage));
      await this.replan(this.options, onStage);
      const originals = await storedOriginals(this.library, batch.files, this.plan);
      if (!originals.length) return;
      await batch.add(originals, during('reading', onStage));
      await this.replan(this.options, onStage);
    });
    if (isPlain(this.plan, batch.files)) await this.store(() => {});
    // Among subtitles, a table is only named: its screen would take the annotator away from them.
    const isNamed = ({ kind }: OtherFile) => kind === 'table' && batch.files.length > 0;
    const others = batch.others.splice(0);
    for (const { path } of others.filter(isNamed)) batch.refused.push({ path, cause: messages.table });
    return others.filter((file) => !isNamed(file));
  }

  revise(revision: PlanEdit, onStage: OnStage): Promise<void> {
    return this.wholeStep(async () => {
      if (revision.to === 'redecode') await this.batch.redecode(revision.file, revision.encoding);
      await this.replan(reviseOptions(this.options, revision), onStage);
    });
  }

  leaveOut(pairs: readonly Pair<number>[], onStage: OnStage): Promise<void> {
    return this.revise({ to: 'leaveOut', files: ownFiles(pairs, this.plan.episodes) }, onStage);
  }

  leaveOutSeries(series: string, onStage: OnStage): Promise<void> {
    const pairs = this.episodesOf(series).map(({ files }) => files);
    return this.leaveOut(pairs, onStage);
  }

  switchSeries(series: string, original: Original, onStage: OnStage): Promise<void> {
    return this.revise({ to: 'pairAll', pairs: pairsWith(original, this.episodesOf(series)) }, onStage);
  }

  bringBackSeries(series: string, onStage: OnStage): Promise<void> {
    const { items = [] } = this.outline.find((own) => own.series === series) ?? {};
    const files = items.flatMap((item) => ('leftover' in item && isWithheld(item) ? item.leftover.file : []));
    return this.revise({ to: 'bringBack', files }, onStage);
  }

  async rename(from: Renaming, wanted: Renaming): Promise<void> {
    await this.titles.rename(this.plan, this.results, this.batch.files, from, wanted);
    await this.refreshTitles();
  }

  /** Stored episodes may have been renamed elsewhere. */
  async refreshTitles(): Promise<void> {
    await this.titles.followLibrary(this.plan, this.results);
    // A step that is running holds the plan's order.
    if (this.running) return;
    const results = new Map(this.plan.episodes.map((own, at) => [own.files, this.results?.[at]]));
    this.show(this.plan);
    this.results &&= this.plan.episodes.map(({ files }) => results.get(files));
  }

  /** Stores what is not yet stored, so after a cancellation it goes on where it stopped. */
  store(onStage: OnStage, { evenDeleted = false } = {}): Promise<void> {
    for (const result of this.results ?? [])
      if (evenDeleted && result?.is === 'deleted') this.history.revived.add(result.id);
    return this.step(() => this.storeRest(onStage));
  }

  /** Takes up the latest of the library's unfinished imports. */
  resume(onStage: OnStage): Promise<void> {
    return this.step(async () => {
      this.show((await this.resumable.load(during('reading', onStage))) ?? NO_PLAN);
      this.history.isResumed = true;
      await this.storeRest(onStage);
    });
  }

  /** Stops the step that is running. Stored episodes stay, and any other step leaves the import as it was. */
  cancel(): void {
    this.running?.abort();
  }

  /** Gives up what is not stored. */
  async close(): Promise<void> {
    this.batch.pool.stop();
    await this.resumable.clear();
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
    const used = new Set(plan.episodes.flatMap(({ files }) => files));
    const matches = searchTest(search);
    // The list is asked for again at each key of a search.
    const key = `${file} ${side}`;
    if (this.ranking?.key !== key) {
      const ranked = await rankPartners(batch.files[file], side, batch.files, plan, evidenceFor(batch, plan.languages));
      this.ranking = { key, ranked };
    }
    return this.ranking.ranked
      .filter((own) => matches(foldText(own.file.path)))
      .slice(0, PAGE)
      .map(({ file: own, isLikely }) => ({ ...viewFile(own), isLikely, isUsed: used.has(own.id) }));
  }

  previewEncodings(file: number): Promise<Preview[]> {
    return previewsOf(this.batch.files[file]);
  }

  private episodesOf(series: string): ProposedEpisode[] {
    return this.plan.episodes.filter((proposal) => proposal.series === series);
  }

  /** Work that `cancel` stops. */
  private async step(work: () => Promise<void>): Promise<void> {
    this.running = new AbortController();
    this.batch.pool.obey(this.running.signal);
    try {
      await work();
    } finally {
      this.running = undefined;
      this.batch.pool.obey(undefined);
    }
  }

  /** A step that is taken whole or not at all. */
  private async wholeStep(work: () => Promise<void>): Promise<void> {
    const { options, plan, results } = this;
    const contents = this.batch.snapshot();
    try {
      await this.step(work);
    } catch (error) {
      this.batch.restore(contents);
      this.options = options;
      this.results = results;
      this.show(plan);
      throw error;
    }
  }

  private async storeRest(onStage: OnStage): Promise<void> {
    const { library, batch, plan, history } = this;
    const results = (this.results = plan.episodes.map((_, at) => this.results?.[at]));
    if (plan.episodes.length > 1) await this.resumable.startSaving(plan);
    try {
      await storePlan(library, batch, plan, history, results, during('storing', onStage));
    } finally {
      batch.pool.stop();
    }
    await this.resumable.clear();
  }

  private async replan(options: PlanOptions, onStage: OnStage): Promise<void> {
    await this.titles.followLibrary(this.plan, this.results);
    const stored = (await listEpisodes(this.library)).filter(({ damaged }) => !damaged);
    const plan = await planImport(this.batch, options, stored, during('pairing', onStage));
    this.batch.pool.throwIfCancelled();
    this.options = options;
    this.results = undefined;
    this.show(plan);
  }

  private show(plan: ImportPlan): void {
    this.ranking = undefined;
    this.plan = this.titles.applyTo(plan);
    this.outline = outlinePlan(this.batch.files, this.plan);
  }
}
