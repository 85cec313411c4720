// One person going through one question's tasks. Only the chunk in hand is in memory, so size makes no difference.
import { createStore, type StoreApi } from 'zustand';
import { partKey } from '../../../review/round/parts';
import type { Answer, QuestionId, Round } from '../../../review/round/round';
import { laterThan } from '../../../review/round/stamped';
import { assignmentsIn, workloadOf, type Assignment, type Workload } from '../../../review/round/tasks';
import { listPartKeys, mergeRoundParts } from '../../../services/review/parts';
import { readChunk } from '../../../services/review/reading';
import { library } from '../../../storage/library';
import { notifyFailure } from '../../kit/notices';
import { save, whenSaved } from '../../kit/saving';

interface Place {
  readonly chunk: number;
  readonly tasks: readonly Assignment[];
  /** Past the last task when the person has come to the end. */
  readonly index: number;
}

export interface SessionState {
  /** Missing until the first task has been found. */
  readonly place?: Place;
  /** Of the chunks answered in since the session began. */
  readonly workloads: ReadonlyMap<number, Workload>;
}

/** Chooses a task among a chunk's, or gives -1. */
type Choose = (tasks: readonly Assignment[]) => number;

const unanswered: Choose = (tasks) => tasks.findIndex(({ answer }) => answer === undefined);

export class ReviewSession {
  readonly store: StoreApi<SessionState> = createStore<SessionState>(() => ({ workloads: new Map() }));
  /** Where answers were given, so that going back finds the last one even after a jump. */
  private readonly trail: { chunk: number; key: string }[] = [];
  private isSeeking = false;

  constructor(
    private readonly round: Round,
    private readonly question: QuestionId,
    private readonly person: string,
  ) {}

  /** Goes to an unanswered task, looking first where the person left off. */
  async resume(): Promise<void> {
    const keys = new Set(await listPartKeys(library, this.round.id));
    const last = this.chunks().findLast((chunk) => keys.has(this.sheetKey(chunk))) ?? 0;
    await this.seek(this.around(last), unanswered);
  }

  answer(answer: Answer): void {
    const { place, workloads } = this.store.getState();
    const current = place?.tasks[place.index];
    if (!place || !current || this.isSeeking) return;
    const { chunk, index } = place;
    const at = laterThan(current.at);
    const part = { round: this.round.id, key: this.sheetKey(chunk), entries: { [current.key]: [at, answer] as const } };
    save(() => mergeRoundParts(library, [part]));
    this.trail.push({ chunk, key: current.key });

    const tasks = place.tasks.with(index, { ...current, answer, at });
    const next = tasks.findIndex((task, at) => at > index && task.answer === undefined);
    this.store.setState({
      place: { chunk, tasks, index: next < 0 ? index : next },
      workloads: new Map(workloads).set(chunk, workloadOf(tasks)),
    });
    if (next < 0) void this.seek(this.around(chunk + 1), unanswered);
  }

  back(): void {
    const { place } = this.store.getState();
    if (!place || this.isSeeking) return;
    const last = this.trail.pop();
    const isLast: Choose = (tasks) => tasks.findIndex(({ key }) => key === last?.key);
    if (last?.chunk === place.chunk) this.show({ ...place, index: isLast(place.tasks) });
    else if (last) void this.seek([last.chunk], isLast, place);
    else if (place.index > 0) this.show({ ...place, index: place.index - 1 });
    else void this.seek(this.chunks().slice(0, place.chunk).reverse(), (tasks) => tasks.length - 1, place);
  }

  skip(): void {
    const { place } = this.store.getState();
    if (!place?.tasks[place.index] || this.isSeeking) return;
    this.trail.length = 0;
    if (place.index + 1 < place.tasks.length) this.show({ ...place, index: place.index + 1 });
    else void this.seek(this.chunks().slice(place.chunk + 1), (tasks) => (tasks.length ? 0 : -1));
  }

  private chunks = (): number[] => Array.from({ length: this.round.chunks }, (_, chunk) => chunk);

  private around = (first: number): number[] => this.chunks().map((step) => (first + step) % this.round.chunks);

  private sheetKey = (chunk: number): string => partKey(chunk, 'answers', this.question, this.person);

  private show = (place: Place): void => this.store.setState({ place });

  /** Shows the first task chosen in these chunks. With none, it goes `otherwise`, by default past the last task. */
  private async seek(chunks: readonly number[], choose: Choose, otherwise?: Place): Promise<void> {
    this.isSeeking = true;
    try {
      await whenSaved();
      for (const chunk of chunks) {
        const read = await readChunk(library, this.round.id, chunk);
        const tasks = assignmentsIn(this.round, read, this.person).get(this.question) ?? [];
        const index = choose(tasks);
        if (index >= 0) return this.show({ chunk, tasks, index });
      }
      this.show(otherwise ?? { chunk: this.round.chunks, tasks: [], index: 0 });
    } catch (error) {
      notifyFailure(error);
    } finally {
      this.isSeeking = false;
    }
  }
}
