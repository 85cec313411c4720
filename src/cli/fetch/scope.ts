// Which links are worth a request.
import { isClutter } from '../../formats/containers/clutter';
import type { Link } from './checkpoint';
import { OtherHost } from './client';
import { fileName, namesInQuery, readableUrl } from './names';
import type { Omissions } from './omissions';
import type { PageContent } from './page';
import { Refused } from './request';

const isSubtitleName = (name: string): boolean =>
  /\.(ass|ssa|srt|vtt|ttml2?|dfxp|itt|sbv|sa?mi|lrc|bcc|json3|srv\d|ytt|mks|zip|7z|rar|tar|t?gz)$/i.test(name);

/** Some of these are subtitles, but most are a site's own data, so they are taken only where a pattern asks. */
const isDataName = (name: string): boolean => /\.(json|xml|txt)$/i.test(name);

const mayBePage = (name: string): boolean =>
  !isClutter(name) && !isDataName(name) && !/\.(mkv|iso|pdf|svg)$/i.test(name);

/** Servers differ in which characters they escape, and in which case. */
const unescapePath = ({ pathname }: URL): string =>
  pathname.replace(/%(?!2f)[\da-f]{2}/gi, (escape) => String.fromCharCode(parseInt(escape.slice(1), 16)));

/** Under the folder of `start`. A last name with no extension is taken for a folder, which is the narrower guess. */
function isUnder(url: URL, start: URL): boolean {
  const folder = unescapePath(start).replace(/\/([^/]*\.\w{1,5})?$/, '');
  return url.host === start.host && `${unescapePath(url)}/`.startsWith(`${folder}/`);
}

/** A Git host lists a folder under `/tree/`, and shows its files under `/blob/`. */
const inGitTree = (url: URL): URL =>
  Object.assign(new URL(url), { pathname: url.pathname.replace('/blob/', '/tree/') });

/** Where a page that came in a file's place has the file: by a refresh, or as on a Git host, by a raw link. */
export function fileBehind(page: PageContent, name: string): URL | undefined {
  const { url, refresh } = page;
  if (refresh && refresh.href !== url.href && (fileName(refresh, page) === name || isDownloadScript(refresh)))
    return refresh;
  // The file's history has its name too.
  const namesakes = page.links.filter(
    (link) => link.href !== page.url.href && [fileName(link, page), ...namesInQuery(link, page)].includes(name),
  );
  const rawWords = ({ href }: URL): number => href.match(/\b(raw|plain|download|dl)\b/gi)?.length ?? 0;
  return (
    namesakes.find((link) => rawWords(link) > rawWords(page.url)) ??
    namesakes.find((link) => link.pathname !== page.url.pathname && fileName(link, page) === name)
  );
}

/** Sites serve the files of all their pages from one script, as `/download.php?id=7` or `/download/7`, under none of them. */
const isDownloadScript = ({ pathname, search }: URL): boolean =>
  (search !== '' || /\/\d+(\/|$)/.test(pathname)) &&
  /download|attachment|\b(down|dl|getfile)\b/i.test(pathname + search);

export interface ScopeOptions {
  readonly match?: RegExp;
  readonly allowHost?: readonly string[];
  readonly maxDepth: number;
}

export class Scope {
  constructor(
    readonly starts: URL[],
    private readonly options: ScopeOptions,
    private readonly omissions: Omissions,
  ) {}

  isInside(url: URL): boolean {
    return this.starts.some((start) => isUnder(url, start));
  }

  isFile({ url, page }: Link): boolean {
    return this.isSubtitles(fileName(url, page));
  }

  isSubtitles(name: string): boolean {
    return isSubtitleName(name) || (this.options.match !== undefined && isDataName(name));
  }

  matches(name: string, { url, page }: Link): boolean {
    const { match } = this.options;
    return !match || match.test(name) || match.test(readableUrl(url, page));
  }

  /** Whether a link is worth a request. Where it may have been, the reason is noted. */
  admits(link: Link): boolean {
    const { url, depth, page } = link;
    const { maxDepth, allowHost } = this.options;
    const name = fileName(url, page);
    const isFile = this.isSubtitles(name);
    const isGivenHost = this.starts.some(({ host }) => host === url.host);
    const isInReach =
      !page || this.isInside(url) || (isFile && this.isInside(inGitTree(url))) || allowHost?.includes(url.host);
    if (page && !isFile && isDataName(name) && isInReach)
      this.omissions.omit('JSON, XML or text files. If they are subtitles, ask for them with --match.');
    if (isFile ? !this.matches(name, link) : page && !mayBePage(name)) return false;
    if (isInReach || (isGivenHost && isDownloadScript(url))) {
      if (depth <= maxDepth) return true;
      this.omissions.miss(`more than ${maxDepth} links deep (--max-depth).`);
    } else if (isGivenHost) {
      if (isFile) this.omissions.miss('downloads outside the given addresses. Give a wider one.');
    } else if (isFile || isDownloadScript(url)) this.omissions.miss(new OtherHost(url).message);
    return false;
  }

  /** A given address that has moved stands for its new place, unless that is a site's front or its login. */
  moveStart(start: URL, moved: URL): void {
    const { starts } = this;
    const onSameHost = new URL(start.origin + moved.pathname);
    if (isUnder(start, onSameHost) && !isUnder(onSameHost, start))
      throw new Refused(`It redirects to ${readableUrl(moved)}, which is wider. Give that address if you mean it.`);
    const index = starts.findIndex(({ href }) => href === start.href);
    // Only now is a name such as `Show.S01` known to be a folder's, and not a page's in the folder above.
    if (index >= 0 && moved.pathname === `${start.pathname}/`) starts[index] = moved;
    else if (!starts.some(({ href }) => href === moved.href)) starts.push(moved);
  }
}
