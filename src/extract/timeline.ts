import { partitionPoint } from '../base/search';
import { byStart, type Draft } from './draft';

/** More events than this at one moment are an effect, and looking at them all would take quadratic time. */
const CROWD = 40;
/** How far the two ends of a line and of its translation may differ, in milliseconds. */
export const TWIN_SLACK = 350;

/** Finds drafts by when they start. It sorts them when it is first asked, which for most files is never. */
export class DraftsByTime {
  private sorted?: readonly Draft[];

  constructor(private readonly drafts: readonly Draft[]) {}

  /** Calls `visit` for each draft that starts in the span, until it returns true. */
  private search(from: number, to: number, visit: (draft: Draft) => unknown): boolean {
    const sorted = (this.sorted ??= this.drafts.toSorted(byStart));
    const first = partitionPoint(sorted.length, (index) => sorted[index].time.start < from);
    const last = Math.min(first + CROWD, sorted.length);
    for (let at = first; at < last && sorted[at].time.start <= to; at++) if (visit(sorted[at])) return true;
    return false;
  }

  startingIn(from: number, to: number): Draft[] {
    const found: Draft[] = [];
    this.search(from, to, (draft) => void found.push(draft));
    return found;
  }

  /** Whether another draft that is shown at the same time passes the test. */
  hasTwin(draft: Draft, test: (twin: Draft) => unknown): boolean {
    const { start, end } = draft.time;
    const isTwin = (other: Draft): boolean => other !== draft && Math.abs(other.time.end - end) <= TWIN_SLACK;
    return this.search(start - TWIN_SLACK, start + TWIN_SLACK, (other) => isTwin(other) && test(other));
  }

  /** The others that are shown at the same time. */
  twinsOf(draft: Draft): Draft[] {
    const twins: Draft[] = [];
    this.hasTwin(draft, (twin) => void twins.push(twin));
    return twins;
  }
}

/** The drafts in time order, parted wherever nothing is shown for more than `gap` milliseconds. */
export function touchingRuns(drafts: readonly Draft[], gap: number): Draft[][] {
  const runs: Draft[][] = [];
  let end = -Infinity;
  for (const draft of drafts.toSorted(byStart)) {
    if (draft.time.start > end + gap) runs.push([]);
    runs.at(-1)!.push(draft);
    end = Math.max(end, draft.time.end);
  }
  return runs;
}
