import { partitionPoint } from '../base/search';
import { byStart, type Draft } from './draft';

/** More events than this at one moment are an effect, and looking at them all would take quadratic time. */
const CROWD = 40;
/** How far the two ends of a line and of its translation may differ, in milliseconds. */
export const TWIN_SLACK = 350;

/** Finds drafts by when they start. */
export class Timeline {
  private readonly drafts: readonly Draft[];

  constructor(drafts: readonly Draft[]) {
    this.drafts = drafts.toSorted(byStart);
  }

  startingIn(from: number, to: number): Draft[] {
    const low = partitionPoint(this.drafts.length, (index) => this.drafts[index].time.start < from);
    let high = low;
    while (high < low + CROWD && this.drafts[high]?.time.start <= to) high++;
    return this.drafts.slice(low, high);
  }

  /** The others that are shown at the same time. */
  twinsOf(draft: Draft): Draft[] {
    const { start, end } = draft.time;
    return this.startingIn(start - TWIN_SLACK, start + TWIN_SLACK).filter(
      (other) => other !== draft && Math.abs(other.time.end - end) <= TWIN_SLACK,
    );
  }
}
