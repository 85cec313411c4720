// Every request, a redirected one too, goes to a host that the user gave or allowed, and obeys its robots.txt.
import { isBlock, Refused, Requester, type HttpReply, type RequestOptions } from './request';
import { parseRobots, type Robots } from './robots';

/** What politeness rules out, which is no failure unless the user asked for that very address. */
export class OffLimits extends Refused {}

export class OtherHost extends OffLimits {
  constructor({ host }: URL) {
    super(`It leads to ${host}, which was not given. To allow it, add --allow-host ${host}`);
  }
}

export const MOST_REDIRECTS = 5;
const LARGEST_ROBOTS = 5e6;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The web address that a link or a redirect leads to, without its fragment or any password. */
export function resolveUrl(reference: string, base: URL): URL | undefined {
  if (!URL.canParse(reference, base)) return undefined;
  const url = Object.assign(new URL(reference, base), { hash: '', username: '', password: '' });
  return /^https?:$/.test(url.protocol) ? url : undefined;
}

/** For a header that holds an address. It arrives as one character a byte. */
export const escapedHeader = (headers: HttpReply['headers'], name: string): string | undefined =>
  headers.get(name)?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);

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

  /** Throws if the address is off limits, and gives the pause that robots.txt asks for. */
  async permit(url: URL): Promise<number> {
    if (!this.hosts.has(url.host)) throw new OtherHost(url);
    if (!this.robots.has(url.origin)) this.robots.set(url.origin, this.readRobots(new URL('/robots.txt', url)));
    const robots = await this.robots.get(url.origin)!;
    if (!robots.allows(url)) throw new OffLimits("The site's robots.txt does not allow it.");
    return robots.crawlDelay;
  }

  close(): Promise<void> {
    return this.requester.close();
  }

  /** As RFC 9309 says: where there is none, all is allowed, and where it cannot be reached, nothing is. */
  private async readRobots(url: URL): Promise<Robots> {
    const read = async ({ status, read }: HttpReply) => (status < 300 ? String(await read(LARGEST_ROBOTS)) : '');
    try {
      return parseRobots(url, await this.follow(url, {}, async () => 0, read), this.options.userAgent);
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
    const location = escapedHeader(headers, 'location');
    const target = location && resolveUrl(location, from);
    if (!target) throw new Refused('It redirects to no web address.');
    if (!this.hosts.has(target.host)) throw new OtherHost(target);
    return target;
  }
}
