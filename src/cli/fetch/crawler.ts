// A breadth-first walk over the links under some addresses, which saves the subtitles that they lead to.
import Queue from 'p-queue';
import { plural } from '../../base/message';
import { Client, OffLimits } from './client';
import { DownloadFolder } from './folder';
import { fileName, folderNames, namesInQuery, readableUrl } from './names';
import { readPage, type WebPage } from './page';
import { isBlock, Refused, type HttpReply, type RequestOptions } from './request';
import { isDataName, isDownloadScript, isSubtitleName, isUnder, mayBePage } from './scope';

export interface FetchOptions extends RequestOptions {
  readonly out: string;
  readonly match?: RegExp;
  readonly dryRun?: boolean;
  readonly maxDepth: number;
  readonly maxPages: number;
  /** Megabytes. */
  readonly maxFileSize: number;
  readonly maxTotalSize: number;
}

export interface Listener {
  take(url: string, path: string): unknown;
  note(text: string): void;
}

export type CrawlTotals = Record<'taken' | 'unchanged' | 'failed', number>;

interface Link {
  readonly url: URL;
  readonly depth: number;
  /** None for an address that the user gave. */
  readonly page?: WebPage;
}

const LARGEST_PAGE = 10e6;

class Crawler {
  readonly totals: CrawlTotals = { taken: 0, unchanged: 0, failed: 0 };
  private readonly queue = new Queue({ concurrency: 1 });
  private readonly seen = new Set<string>();
  private readonly client: Client;
  private readonly folder: DownloadFolder;
  /** Why links were left, each said once. */
  private readonly omissions = new Map<string, number>();
  private pages = 0;
  private bytes = 0;

  constructor(
    private readonly starts: URL[],
    private readonly options: FetchOptions,
    private readonly listener: Listener,
  ) {
    this.client = new Client(new Set(starts.map(({ host }) => host)), options);
    this.folder = new DownloadFolder(options.out);
  }

  async run(): Promise<void> {
    for (const url of this.starts) this.enqueue({ url, depth: 0 });
    await this.queue.onIdle();
    for (const [reason, count] of this.omissions)
      this.listener.note(`${plural(count, 'link')} not followed: ${reason}`);
  }

  private omit(reason: string): void {
    this.omissions.set(reason, (this.omissions.get(reason) ?? 0) + 1);
  }

  private stop(reason: string): void {
    this.listener.note(`Stopped: ${reason}`);
    this.queue.clear();
  }

  private isSubtitles(name: string): boolean {
    return isSubtitleName(name) || (this.options.match !== undefined && isDataName(name));
  }

  private matches(name: string, { url, page }: Link): boolean {
    const { match } = this.options;
    return !match || match.test(name) || match.test(readableUrl(url, page));
  }

  private enqueue(link: Link): void {
    const { url, depth, page } = link;
    if (this.seen.has(url.href)) return;
    this.seen.add(url.href);
    const name = fileName(url, page);
    const isFile = this.isSubtitles(name);
    if (page && !isFile && isDataName(name) && this.starts.some((start) => isUnder(url, start)))
      return this.omit('JSON, XML or text files. If they are subtitles, ask for them with --match.');
    if (isFile ? !this.matches(name, link) : page && !mayBePage(name)) return;
    if (!this.starts.some((start) => isUnder(url, start) || (url.host === start.host && isDownloadScript(url)))) {
      if (isFile) this.omit('downloads outside the given addresses. Give a wider one.');
    } else if (depth > this.options.maxDepth) this.omit(`more than ${this.options.maxDepth} links deep (--max-depth).`);
    else void this.queue.add(() => this.visit(link, isFile).catch((error) => this.fail(link, error)));
  }

  private fail({ url, page }: Link, error: Error): void {
    if (error instanceof OffLimits && page) return this.omit(error.message);
    this.totals.failed++;
    this.listener.note(`${readableUrl(url, page)}: ${error.message}`);
    if (isBlock(error)) this.stop('the site is turning requests away. Run it again later, with a longer --delay.');
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC') this.stop('the disk is full.');
  }

  private async visit(link: Link, isFile: boolean): Promise<void> {
    const { url, page } = link;
    const { dryRun, maxPages } = this.options;
    const saved = this.folder.find(url.href);
    if (!isFile && !saved && this.pages >= maxPages)
      return this.omit(`past ${plural(maxPages, 'page')} (--max-pages).`);
    if (dryRun && isFile && !saved) {
      await this.client.permit(url);
      return this.list(link, fileName(url, page));
    }
    const headers: Record<string, string> = {};
    if (saved?.etag) headers['if-none-match'] = saved.etag;
    if (saved?.lastModified) headers['if-modified-since'] = saved.lastModified;
    // Counted until it turns out to be a file, so that endless dead links end too.
    const isCounted = !isFile && !saved;
    if (isCounted) this.pages++;
    const wasFile = await this.client.get(url, headers, (reply, last) => this.receive(link, reply, last));
    if (isCounted && wasFile) this.pages--;
  }

  /** Says whether it was a file to take. `last` is the address after any redirects. */
  private async receive(link: Link, reply: HttpReply, last: URL): Promise<boolean> {
    const { status, headers } = reply;
    if (status === 304) {
      this.totals.unchanged++;
      return true;
    }
    if (status !== 200) throw new Refused(`The server answered ${status}.`);
    const names = [fileName(last, link.page, headers.get('content-disposition')), fileName(link.url, link.page)];
    const type = headers.get('content-type') ?? 'html';
    const isPage = /html/i.test(type);
    if (!isPage && !headers.has('content-disposition')) names.push(...namesInQuery(last, link.page));
    const name = names.find((one) => this.isSubtitles(one));
    if (name) {
      if (!this.matches(name, link)) return false;
      await (this.options.dryRun ? this.list(link, name) : this.download(link, name, reply));
      return true;
    }
    if (!isPage) {
      if (!link.page) throw new Refused('It is no web page, and its name is not that of subtitles or an archive.');
      this.omit('downloads whose names are not those of subtitles or archives.');
      return false;
    }
    if (!link.page) this.moveStart(link.url, last);
    if (!this.starts.some((start) => isUnder(last, start))) return false;
    const { links, ...page } = readPage(last, await reply.read(LARGEST_PAGE), type);
    this.seen.add(last.href);
    for (const url of links) this.enqueue({ url, depth: link.depth + 1, page });
    return false;
  }

  /** A given address that has moved stands for its new place, unless that is the site's front or its login. */
  private moveStart(start: URL, moved: URL): void {
    if (isUnder(start, moved) && !isUnder(moved, start))
      throw new Refused(`It redirects to ${readableUrl(moved)}, which is wider. Give that address if you mean it.`);
    // Only now is a name such as `Show.S01` known to be a folder's, and not a page's in the folder above.
    if (moved.pathname === `${start.pathname}/`) this.starts[this.starts.indexOf(start)] = moved;
    else this.starts.push(moved);
  }

  private async list({ url, page }: Link, name: string): Promise<void> {
    this.totals.taken++;
    await this.listener.take(url.href, this.folder.pathFor(url.href, [...folderNames(url, name, page), name]));
  }

  private async download({ url, page }: Link, name: string, reply: HttpReply): Promise<void> {
    const { maxFileSize, maxTotalSize } = this.options;
    const bytes = await reply.read(maxFileSize * 1e6);
    if (!bytes.length) throw new Refused('The server sent an empty file.');
    if (/^\s*(<!doctype html|<html)/i.test(new TextDecoder().decode(bytes.subarray(0, 500))))
      throw new Refused('The server sent a web page in its place, perhaps an error or a login.');
    if (this.bytes + bytes.length > maxTotalSize * 1e6)
      return this.stop(`the next file would pass ${maxTotalSize} MB (--max-total-size). Run it again to go on.`);
    const path = this.folder.save(url.href, [...folderNames(url, name, page), name], bytes, reply.headers);
    this.totals[path ? 'taken' : 'unchanged']++;
    if (!path) return;
    this.bytes += bytes.length;
    await this.listener.take(url.href, path);
  }
}

export async function crawl(starts: readonly URL[], options: FetchOptions, listener: Listener): Promise<CrawlTotals> {
  const crawler = new Crawler([...starts], options, listener);
  await crawler.run();
  return crawler.totals;
}
