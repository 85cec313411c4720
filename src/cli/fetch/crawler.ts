// A breadth-first walk over the links under some addresses, which saves the subtitles that they lead to.
import { plural } from '../../base/message';
import { CheckpointFile, type Checkpoint, type Link } from './checkpoint';
import { Client, MOST_REDIRECTS, OffLimits, OtherHost } from './client';
import { DownloadFolder } from './folder';
import { Frontier } from './frontier';
import { fileName, folderNames, namesInQuery, readableUrl } from './names';
import { Omissions } from './omissions';
import { isHtml, readPage, type PageContent, type WebPage } from './page';
import { isBlock, Refused, type HttpReply, type RequestOptions } from './request';
import { fileBehind, Scope, type ScopeOptions } from './scope';
import { Sessions } from './sessions';

export interface FetchOptions extends RequestOptions, ScopeOptions {
  readonly out: string;
  readonly dryRun?: boolean;
  readonly maxPages: number;
  /** Megabytes. */
  readonly maxFileSize: number;
  readonly maxTotalSize: number;
}

export interface Listener {
  take(url: string, path: string): unknown;
  note(text: string): void;
}

export interface CrawlTotals extends Record<'taken' | 'unchanged' | 'failed', number> {
  /** It stopped short, or every file that it may have found was out of its reach. */
  isIncomplete: boolean;
}

/** What a link turned out to be. A page is yet to be followed. */
type Outcome = 'file' | 'other' | PageContent;

const LARGEST_PAGE = 10e6;
const NO_ROOM = ['ENOSPC', 'EDQUOT'];

class Crawler {
  readonly totals: CrawlTotals = { taken: 0, unchanged: 0, failed: 0, isIncomplete: false };
  private readonly client: Client;
  private readonly folder: DownloadFolder;
  private readonly checkpointFile: CheckpointFile;
  private readonly earlier?: Checkpoint;
  private readonly sessions: Sessions;
  private readonly omissions = new Omissions();
  private readonly scope: Scope;
  private readonly frontier: Frontier;
  private readonly passedOver = new Set<string>();
  private hasReply = false;
  private isStopped = false;
  private pages = 0;
  private bytes = 0;

  constructor(
    private readonly given: readonly URL[],
    private readonly options: FetchOptions,
    private readonly listener: Listener,
  ) {
    const { out, match, maxDepth, allowHost = [] } = options;
    this.client = new Client(new Set([...given.map(({ host }) => host), ...allowHost]), options);
    this.folder = new DownloadFolder(out);
    this.checkpointFile = new CheckpointFile(out, [given, match?.source, maxDepth, allowHost]);
    this.earlier = this.checkpointFile.read();
    this.sessions = new Sessions(this.earlier?.sessions);
    const starts = this.earlier?.starts ?? given.map((url) => this.sessions.strip(url));
    this.scope = new Scope(starts, options, this.omissions);
    this.frontier = new Frontier(this.earlier?.seen);
  }

  async run(): Promise<void> {
    this.begin();
    const leftEarlier = new Set(this.earlier?.left);
    while (!this.isStopped) {
      const link = this.frontier.next();
      if (!link) break;
      if (leftEarlier.has(link)) link.target = this.sessions.renew(link.target);
      await this.visit(link).catch((error) => this.fail(link, error));
    }
    await this.client.close();
    this.end();
  }

  private begin(): void {
    const { earlier, given } = this;
    if (earlier) {
      this.listener.note(`Going on from the last run. To begin again, delete ${this.checkpointFile.path}`);
      // The given pages are read again for what is new on them, unless that would use up most of the run.
      const isCheap = 2 * given.length <= this.options.maxPages;
      if (isCheap) for (const url of given) this.frontier.forget(this.sessions.strip(url));
    }
    for (const url of given) this.enqueue(url, 0);
    this.frontier.resume(earlier?.left ?? []);
  }

  private end(): void {
    const { totals, options } = this;
    const { starts } = this.scope;
    for (const text of this.omissions.notes()) this.listener.note(text);
    const remainder = this.frontier.remainder();
    const isEmpty = !totals.taken && !totals.unchanged && !this.earlier;
    totals.isIncomplete = remainder !== undefined || (isEmpty && this.omissions.hasMissedFiles);
    // A run that could not reach the site keeps the place of the one before it.
    if (options.dryRun || (totals.failed && !this.hasReply)) return;
    if (remainder) this.checkpointFile.write({ ...remainder, starts, sessions: [...this.sessions.verdicts] });
    else this.checkpointFile.remove();
  }

  private stop(link: Link, reason: string): void {
    this.listener.note(`Stopped: ${reason}`);
    this.frontier.postpone(link);
    this.isStopped = true;
  }

  private enqueue(target: URL, depth: number, page?: WebPage): void {
    const url = this.sessions.strip(target);
    if (this.frontier.has(url) || this.passedOver.has(url.href)) return;
    const link = { url, target, depth, hops: 0, page };
    if (this.scope.admits(link)) this.frontier.add(link);
    else this.passedOver.add(url.href);
  }

  private fail(link: Link, error: NodeJS.ErrnoException): void {
    const { url, page } = link;
    if (error instanceof OtherHost && page) return this.omissions.miss(error.message);
    if (error instanceof OffLimits && page) return this.omissions.omit(error.message);
    this.totals.failed++;
    this.listener.note(`${readableUrl(url, page)}: ${error.message}`);
    if (isBlock(error))
      this.stop(link, 'the site is turning requests away. Run it again later, with a longer --delay.');
    else if (NO_ROOM.includes(error.code ?? '')) this.stop(link, 'the disk is full.');
    else if (this.scope.isFile(link) || !(error instanceof Refused)) this.frontier.noteFailure(link);
  }

  private async visit(link: Link): Promise<void> {
    const { url, target, page } = link;
    const { dryRun, maxPages } = this.options;
    const saved = this.folder.find(url.href);
    const isFile = this.scope.isFile(link);
    // Counted until it turns out to be a file, so that endless dead links end too.
    const isCounted = !isFile && !saved;
    if (isCounted && this.pages >= maxPages) {
      this.frontier.postpone(link);
      return this.omissions.omit(
        `past ${plural(maxPages, 'page')} (--max-pages).${dryRun ? '' : ' Run it again to go on.'}`,
      );
    }
    if (dryRun && isFile && !saved) {
      await this.client.permit(target);
      return this.list(link, fileName(url, page));
    }
    const headers: Record<string, string> = {};
    if (saved?.etag) headers['if-none-match'] = saved.etag;
    if (saved?.lastModified) headers['if-modified-since'] = saved.lastModified;
    if (isCounted) this.pages++;
    const outcome = await this.client.get(target, headers, (reply, last) => this.receive(link, reply, last));
    if (isCounted && outcome === 'file') this.pages--;
    if (typeof outcome === 'object') await this.follow(link, outcome);
  }

  /** `last` is the address after any redirects. */
  private async receive(link: Link, reply: HttpReply, last: URL): Promise<Outcome> {
    const { status, headers } = reply;
    this.hasReply = true;
    if (status === 304) {
      this.totals.unchanged++;
      return 'file';
    }
    if (status !== 200) throw new Refused(`The server answered ${status}.`);
    const disposition = headers.get('content-disposition');
    const names = [fileName(this.sessions.strip(last), link.page, disposition), fileName(link.url, link.page)];
    const isPage = /html/i.test(headers.get('content-type') ?? 'html');
    if (!isPage && !disposition) names.push(...namesInQuery(last, link.page));
    const name = names.find((one) => this.scope.isSubtitles(one));
    if (name) {
      if (!this.scope.matches(name, link)) return 'other';
      await (this.options.dryRun ? this.list(link, name) : this.download(link, name, reply, last));
      return 'file';
    }
    if (isPage) return readPage(last, await reply.read(LARGEST_PAGE), headers);
    if (!link.page) throw new Refused('It is no web page, and its name is not that of subtitles or an archive.');
    this.omissions.omit('downloads whose names are not those of subtitles or archives.');
    return 'other';
  }

  private async follow(link: Link, { url: last, encoding, links, refresh }: PageContent): Promise<void> {
    await this.sessions.learn(last, links, () =>
      this.client.get(
        link.target,
        {},
        async ({ read, headers }, url) => readPage(url, await read(LARGEST_PAGE), headers).links,
      ),
    );
    const url = this.sessions.strip(last);
    if (!link.page) this.scope.moveStart(link.url, url);
    const isInside = this.scope.isInside(url);
    if (isInside) this.frontier.remember(url);
    if (refresh) this.passOn(link, refresh);
    else if (link.hops && !isInside) this.omissions.miss('pages outside the given addresses. Give a wider one.');
    const page = { url, encoding };
    if (isInside) for (const target of links) this.enqueue(target, link.depth + 1, page);
  }

  /** Goes on at once to where a page sends its reader, as after a redirect, unless another link leads there. */
  private passOn(link: Link, target: URL): void {
    if (link.hops >= MOST_REDIRECTS) throw new Refused(`It redirects more than ${MOST_REDIRECTS} times.`);
    const url = this.sessions.strip(target);
    if (this.frontier.has(url)) return;
    this.frontier.remember(url);
    this.frontier.addFirst({ ...link, target, hops: link.hops + 1 });
  }

  private async list({ url, page }: Link, name: string): Promise<void> {
    this.totals.taken++;
    await this.listener.take(url.href, this.folder.pathFor(url.href, [...folderNames(url, name, page), name]));
  }

  private async download(link: Link, name: string, { read, headers }: HttpReply, last: URL): Promise<void> {
    const { url, page, hops } = link;
    const { maxFileSize, maxTotalSize } = this.options;
    const bytes = await read(Math.min(maxFileSize, maxTotalSize) * 1e6);
    if (!bytes.length) throw new Refused('The server sent an empty file.');
    if (isHtml(bytes)) return this.findFile(link, name, readPage(last, bytes, headers));
    if (this.bytes + bytes.length > maxTotalSize * 1e6)
      return this.stop(link, `the next file would pass ${maxTotalSize} MB (--max-total-size). Run it again to go on.`);
    const path = this.folder.save(url.href, [...folderNames(url, name, page), name], bytes, {
      etag: headers.get('etag') ?? undefined,
      // The next run asks the page that stood in for the file, which may be older than any change to it.
      lastModified: (!hops && headers.get('last-modified')) || undefined,
    });
    this.totals[path ? 'taken' : 'unchanged']++;
    if (!path) return;
    this.bytes += bytes.length;
    await this.listener.take(url.href, path);
  }

  /** A page that came in a file's place may show the file, or announce it. */
  private findFile(link: Link, name: string, page: PageContent): void {
    const target = fileBehind(page, name);
    if (!target || link.hops)
      throw new Refused('The server sent a web page in its place, perhaps an error or a login.');
    this.passOn(link, target);
  }
}

export async function crawl(starts: readonly URL[], options: FetchOptions, listener: Listener): Promise<CrawlTotals> {
  const crawler = new Crawler(starts, options, listener);
  await crawler.run();
  return crawler.totals;
}
