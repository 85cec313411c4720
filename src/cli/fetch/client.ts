// Every request, a redirected one too, goes to a host that the user gave and obeys its robots.txt.
import robotsParser from 'robots-parser';
import { isBlock, Refused, Requester, type HttpReply, type RequestOptions } from './request';

type Robots = ReturnType<typeof robotsParser>;

/** What politeness rules out, which is no failure unless the user asked for that very address. */
export class OffLimits extends Refused {}

const MOST_REDIRECTS = 5;
const LARGEST_ROBOTS = 5e6;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The web address that a link or a redirect leads to, without its fragment or any password. */
export function resolveUrl(reference: string, base: URL): URL | undefined {
  if (!URL.canParse(reference, base)) return undefined;
  const url = Object.assign(new URL(reference, base), { hash: '', username: '', password: '' });
  return /^https?:$/.test(url.protocol) ? url : undefined;
}

export class Client {
  private readonly requester: Requester;
  private readonly robots = new Map<string, Promise<Robots>>();

  constructor(
    private readonly hosts: ReadonlySet<string>,
    private readonly options: RequestOptions,
  ) {
    this.requester = new Requester(options);
  }

  /** `receive` gets the last reply, and the address that it came from. */
  get<Result>(
    url: URL,
    headers: Record<string, string>,
    receive: (reply: HttpReply, url: URL) => Promise<Result>,
  ): Promise<Result> {
    return this.follow(url, headers, (next) => this.permit(next), receive);
  }

  /** Throws if robots.txt forbids the address, and gives the pause that it asks for. */
  async permit(url: URL): Promise<number> {
    if (!this.robots.has(url.origin)) this.robots.set(url.origin, this.readRobots(new URL('/robots.txt', url)));
    const robots = await this.robots.get(url.origin)!;
    const { userAgent } = this.options;
    if (!robots.isAllowed(url.href, userAgent)) throw new OffLimits("The site's robots.txt does not allow it.");
    return robots.getCrawlDelay(userAgent) ?? 0;
  }

  /** As RFC 9309 says: where there is none, all is allowed, and where it cannot be reached, nothing is. */
  private async readRobots(url: URL): Promise<Robots> {
    const read = async ({ status, read }: HttpReply) => (status < 300 ? String(await read(LARGEST_ROBOTS)) : '');
    try {
      return robotsParser(url.href, await this.follow(url, {}, async () => 0, read));
    } catch (error) {
      throw isBlock(error)
        ? error
        : new Refused(`The site's robots.txt could not be read. ${(error as Error).message}`);
    }
  }

  private async follow<Result>(
    first: URL,
    headers: Record<string, string>,
    permit: (url: URL) => Promise<number>,
    receive: (reply: HttpReply, url: URL) => Promise<Result>,
  ): Promise<Result> {
    let url = first;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const answer = await this.requester.send(url, headers, await permit(url), async (reply) =>
        REDIRECTS.includes(reply.status) ? this.redirectTarget(reply, url) : { result: await receive(reply, url) },
      );
      if (!(answer instanceof URL)) return answer.result;
      url = answer;
    }
    throw new Refused(`It redirects more than ${MOST_REDIRECTS} times.`);
  }

  private redirectTarget({ headers }: HttpReply, from: URL): URL {
    // A header arrives as one character a byte.
    const escaped = headers.get('location')?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
    const target = escaped && resolveUrl(escaped, from);
    if (!target) throw new Refused('It redirects to no web address.');
    if (!this.hosts.has(target.host)) throw new OffLimits(`It redirects to ${target.host}, which was not given.`);
    return target;
  }
}
