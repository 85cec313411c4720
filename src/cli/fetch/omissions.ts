// Why links were left, so that each reason is said once.
import { plural } from '../../base/message';

export class Omissions {
  hasMissedFiles = false;
  private readonly counts = new Map<string, number>();

  omit(reason: string): void {
    this.counts.set(reason, (this.counts.get(reason) ?? 0) + 1);
  }

  /** Leaves a link that a wider crawl may get files from. */
  miss(reason: string): void {
    this.hasMissedFiles = true;
    this.omit(reason);
  }

  notes(): string[] {
    return [...this.counts].map(([reason, count]) => `${plural(count, 'link')} not followed: ${reason}`);
  }
}
