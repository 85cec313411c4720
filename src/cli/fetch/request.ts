// One HTTP request at a time, paced, timed out and retried. Redirects are not followed here.
import { setTimeout as sleep } from 'node:timers/promises';
import retry from 'p-retry';
import { fetch, type Headers, type Response } from 'undici';
import { createAgent, hasProxy } from './proxy';

export interface RequestOptions {
  readonly userAgent: string;
  /** Seconds. */
  readonly delay: number;
  readonly timeout: number;
}

/** A failure that asking again would not mend. */
export class Refused extends Error {}

/** The site has asked us to stop, so the whole run does. */
class Blocked extends Refused {}

export interface HttpReply {
  readonly status: number;
  readonly headers: Headers;
  /** The whole body. Rejects if it is cut short, stalls, or passes `limit` bytes. */
  read(limit: number): Promise<Buffer<ArrayBuffer>>;
}

const RETRIES = 2;
/** A longer Retry-After ends the run, rather than leaving it idle. */
const LONGEST_WAIT = 10 * 60_000;
/** A body may take this many timeouts in all, so that a trickle ends too. */
const TIMEOUTS_A_BODY = 60;

/** Retry-After is in seconds, or a date. */
function parseRetryAfter(header: string | null): number {
  if (!header) return 0;
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now() || 0;
}

async function readBody({ body, headers }: Response, limit: number, onData: () => void): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = new Refused(`It is larger than ${limit / 1e6} MB.`);
  if (Number(headers.get('content-length')) > limit) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk);
    onData();
  }
  return Buffer.concat(chunks);
}

function connectionFailure(error: Error): Error {
  if (error.cause instanceof Error) return connectionFailure(error.cause);
  const advice = hasProxy() ? ' A proxy is set: check HTTP_PROXY, HTTPS_PROXY and NO_PROXY.' : '';
  return new Error(`The connection failed: ${error.message.replace(/\.$/, '') || 'no answer'}.${advice}`);
}

export class Requester {
  private readonly agent = createAgent();
  /** When the next request may start. */
  private notBefore = 0;
  private lastEnded = 0;

  constructor(private readonly options: RequestOptions) {}

  /** `receive` is called again if the body fails. `crawlDelay` is the pause that the site asks for, in seconds. */
  send<Result>(
    url: URL,
    headers: Record<string, string>,
    crawlDelay: number,
    receive: (reply: HttpReply) => Promise<Result>,
  ): Promise<Result> {
    const pause = 1000 * Math.max(this.options.delay, crawlDelay);
    return retry(
      async () => {
        await this.waitForTurn(pause);
        return this.attempt(url, headers, receive);
      },
      { retries: RETRIES, minTimeout: 2 * pause, shouldRetry: ({ error }) => !(error instanceof Refused) },
    );
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  private async waitForTurn(pause: number): Promise<void> {
    const wait = Math.max(this.notBefore, this.lastEnded + pause) - Date.now();
    if (wait > LONGEST_WAIT) throw new Blocked(`The site asks for a pause of ${Math.ceil(wait / 60_000)} minutes.`);
    if (wait > 0) await sleep(wait);
  }

  private async attempt<Result>(
    url: URL,
    headers: Record<string, string>,
    receive: (reply: HttpReply) => Promise<Result>,
  ): Promise<Result> {
    const { userAgent, timeout } = this.options;
    const controller = new AbortController();
    const giveUp = (): void => controller.abort(new Error('The server did not answer in time.'));
    const timers = [
      setTimeout(giveUp, 1000 * timeout),
      setTimeout(giveUp, Math.min(2 ** 31 - 1, 1000 * timeout * TIMEOUTS_A_BODY)),
    ];
    try {
      const { signal } = controller;
      const response = await fetch(url, {
        headers: { ...headers, 'user-agent': userAgent },
        redirect: 'manual',
        dispatcher: this.agent,
        signal,
      });
      const { status } = response;
      this.notBefore = Date.now() + parseRetryAfter(response.headers.get('retry-after'));
      if (status === 429 || status === 408 || status >= 500)
        throw new Error(`The server answered ${status}.`, { cause: status });
      const read = (limit: number) => readBody(response, limit, () => timers[0].refresh());
      return await receive({ status, headers: response.headers, read });
    } catch (error) {
      // fetch reports every fault of the connection as a TypeError, with the reason as its cause.
      if (error instanceof TypeError && error.cause instanceof Error) throw connectionFailure(error.cause);
      throw error;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      controller.abort();
      this.lastEnded = Date.now();
    }
  }
}

/** Whether a request that has run out of retries means that the site wants no more of them. */
export const isBlock = (error: unknown): boolean => error instanceof Blocked || (error as Error).cause === 429;
