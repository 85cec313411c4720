// Spreads pure tasks over the machine's cores. The browser and the command line each supply only the way to start a
// thread. A task's arguments and result are plain data, and never depend on the thread that ran it.
import { causeOf, Problem } from './errors';
import type { Message } from './message';

export type Tasks = Record<string, (...given: never[]) => unknown>;

export type Reply = { readonly result: unknown } | { readonly cause: Message };

const sharedValues = new WeakSet<object>();

/** Marks a large argument that many tasks have in common. A thread keeps the last such, which is not copied to it again. */
export function shared<T extends object>(value: T | undefined): T | undefined {
  if (value) sharedValues.add(value);
  return value;
}

/** A shared argument on its way. It is null where the thread has it already. */
interface Parcel {
  readonly sharedValue: object | null;
}

let lastShared: object | undefined;

function unpack(argument: unknown): unknown {
  const value = (argument as Parcel | undefined)?.sharedValue;
  return value === undefined ? argument : (lastShared = value ?? lastShared);
}

/** What a thread does with each request. A failure comes back in words, which an error would lose on the way. */
export async function perform(tasks: Tasks | Promise<Tasks>, name: string, given: unknown[]): Promise<Reply> {
  const own = given.map(unpack) as never[];
  try {
    return { result: await (await tasks)[name](...own) };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

export interface Thread {
  perform(name: string, given: unknown[]): Promise<Reply>;
  stop(): void;
}

export interface Threads {
  readonly count: number;
  start(onCrash: (error: unknown) => void): Thread;
}

/** Past this, a thread's memory buys little: the caller cannot store or print any faster. */
const MOST_THREADS = 8;
/** A thread's next task waits at its side, so that it never idles while a reply travels. */
const TASKS_A_THREAD = 2;

export const threadsFor = (cores: number): number => Math.max(1, Math.min(cores, MOST_THREADS));

interface Request {
  readonly name: string;
  readonly given: unknown[];
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

export class Pool<Own extends Tasks> {
  private isSpread = false;
  private readonly waiting = new Set<Request>();
  private readonly running = new Map<Thread, Set<Request>>();
  private readonly lastShared = new WeakMap<Thread, object>();
  private signal?: AbortSignal;

  /** `load` gives the tasks to this thread, which runs them itself until `spread` is called. */
  constructor(
    private readonly load: () => Promise<Own>,
    private readonly threads?: Threads,
  ) {}

  /** How many tasks to ask for ahead of need, so that one slow task leaves no thread idle. */
  get width(): number {
    return this.isSpread ? 4 * TASKS_A_THREAD * this.threads!.count : 1;
  }

  /** From now on, tasks go to threads. Starting one costs about as much as aligning a few episodes. */
  spread(): void {
    this.isSpread = Boolean(this.threads);
  }

  async run<Name extends keyof Own & string>(
    name: Name,
    ...given: Parameters<Own[Name]>
  ): Promise<Awaited<ReturnType<Own[Name]>>> {
    this.throwIfCancelled();
    const reply = this.isSpread ? await this.send(name, given) : await perform(await this.load(), name, given);
    if ('cause' in reply) throw new Problem(reply.cause);
    return reply.result as Awaited<ReturnType<Own[Name]>>;
  }

  /** When `signal` aborts, the threads end and every task fails, until the pool is given another or none. */
  obey(signal: AbortSignal | undefined): void {
    this.signal = signal;
    signal?.addEventListener('abort', () => this.signal === signal && this.stop());
  }

  /** For code that carries on after a task's failure, and must not after a cancellation. */
  throwIfCancelled(): void {
    this.signal?.throwIfAborted();
  }

  /** Ends the threads, which frees their memory. A later task starts them again. */
  stop(): void {
    const reason = this.signal?.reason ?? new Error('The pool has stopped.');
    for (const request of this.waiting) request.reject(reason);
    this.waiting.clear();
    for (const thread of this.running.keys()) this.end(thread, reason);
  }

  private send(name: string, given: unknown[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.add({ name, given, resolve, reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    for (const request of this.waiting) {
      const thread = this.freeThread();
      if (!thread) return;
      const own = this.running.get(thread)!;
      this.waiting.delete(request);
      own.add(request);
      void thread
        .perform(
          request.name,
          request.given.map((argument) => this.pack(argument as object, thread)),
        )
        .then(request.resolve, request.reject)
        .then(() => {
          own.delete(request);
          this.dispatch();
        });
    }
  }

  private pack(argument: object, thread: Thread): unknown {
    if (!sharedValues.has(argument)) return argument;
    const isThere = this.lastShared.get(thread) === argument;
    this.lastShared.set(thread, argument);
    return { sharedValue: isThere ? null : argument } satisfies Parcel;
  }

  private freeThread(): Thread | undefined {
    const [idlest, requests] = [...this.running].sort(([, a], [, b]) => a.size - b.size)[0] ?? [];
    if (requests?.size !== 0 && this.running.size < this.threads!.count) return this.startThread();
    return requests.size < TASKS_A_THREAD ? idlest : undefined;
  }

  /** A crash costs only the tasks that the thread held. */
  private startThread(): Thread {
    const thread = this.threads!.start((error) => {
      this.end(thread, error);
      this.dispatch();
    });
    this.running.set(thread, new Set());
    return thread;
  }

  private end(thread: Thread, reason: unknown): void {
    for (const request of this.running.get(thread) ?? []) request.reject(reason);
    this.running.delete(thread);
    thread.stop();
  }
}

/** The results of `work` in the order of `items`, with up to `pool.width` of them under way. */
export async function* inOrder<Item, Result>(
  pool: { readonly width: number },
  items: Iterable<Item> | AsyncIterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A failure is thrown in its turn, or not at all if the reader has left.
    result.catch(() => {});
    if (started.push(result) >= pool.width) yield started.shift()!;
  }
  while (started.length) yield started.shift()!;
}
