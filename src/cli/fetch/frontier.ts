// The links that a crawl has yet to visit, in this run or the next.
import type { Checkpoint, Link } from './checkpoint';

export class Frontier {
  private queue: Link[] = [];
  private readonly seen: Set<string>;
  private readonly postponed: Link[] = [];
  private readonly failed: Link[] = [];

  constructor(seen: readonly string[] = []) {
    this.seen = new Set(seen);
  }

  has({ href }: URL): boolean {
    return this.seen.has(href);
  }

  remember({ href }: URL): void {
    this.seen.add(href);
  }

  forget({ href }: URL): void {
    this.seen.delete(href);
  }

  add(link: Link): void {
    this.remember(link.url);
    this.queue.push(link);
  }

  addFirst(link: Link): void {
    this.queue.unshift(link);
  }

  /** Queues what an earlier run left, unless it is queued already. */
  resume(left: readonly Link[]): void {
    const queued = new Set(this.queue.map(({ url }) => url.href));
    this.queue = this.queue.concat(left.filter(({ url, hops }) => hops || !queued.has(url.href)));
  }

  next(): Link | undefined {
    return this.queue.shift();
  }

  postpone(link: Link): void {
    this.postponed.push(link);
  }

  /** It is tried again if the crawl goes on, but is no reason for it to. */
  noteFailure(link: Link): void {
    this.failed.push(link);
  }

  /** Nothing, if the crawl is complete. */
  remainder(): Pick<Checkpoint, 'seen' | 'left'> | undefined {
    const left = [...this.postponed, ...this.queue];
    return left.length ? { seen: [...this.seen], left: [...left, ...this.failed] } : undefined;
  }
}
