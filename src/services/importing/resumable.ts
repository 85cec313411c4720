import type { OnProgress } from '../../base/progress';
import type { ImportBatch, ImportPlan } from '../../importing';
import type { Library } from '../library';
import { clearUnfinished, loadUnfinished, saveUnfinished } from './unfinished';

/** One import's place among the library's unfinished ones. */
export class Resumable {
  private id: string = crypto.randomUUID();
  /** Present while the library holds this import. */
  private held?: { readonly saved?: Promise<void>; readonly saving?: AbortController };

  constructor(
    private readonly library: Library,
    private readonly batch: ImportBatch,
  ) {}

  /** It is written while the first episodes are aligned. Without it, as on a full disk, the import still runs. */
  async startSaving(plan: ImportPlan): Promise<void> {
    await this.stopSaving();
    const saving = new AbortController();
    const saved = saveUnfinished(this.library, this.id, this.batch, plan, saving.signal).catch(() => {});
    this.held = { saving, saved };
  }

  /** Takes the place of the latest unfinished import, and reads its files into the batch. */
  async load(onProgress: OnProgress): Promise<ImportPlan | undefined> {
    const latest = await loadUnfinished(this.library, this.batch, onProgress);
    if (latest) [this.id, this.held] = [latest.id, {}];
    return latest?.plan;
  }

  async clear(): Promise<void> {
    await this.stopSaving();
    if (this.held) await clearUnfinished(this.library, this.id);
    this.held = undefined;
  }

  private async stopSaving(): Promise<void> {
    this.held?.saving?.abort();
    await this.held?.saved;
  }
}
