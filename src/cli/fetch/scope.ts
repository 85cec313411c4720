// Which links are worth a request.
import { isClutter } from '../../formats/containers/clutter';

export const isSubtitleName = (name: string): boolean =>
  /\.(ass|ssa|srt|vtt|ttml2?|dfxp|itt|sbv|sa?mi|lrc|bcc|json3|srv\d|ytt|mks|zip|7z|rar|tar|t?gz)$/i.test(name);

/** Some of these are subtitles, but most are a site's own data, so they are taken only where a pattern asks. */
export const isDataName = (name: string): boolean => /\.(json|xml|txt)$/i.test(name);

export const mayBePage = (name: string): boolean =>
  !isClutter(name) && !isDataName(name) && !/\.(mkv|iso|pdf|svg)$/i.test(name);

/** Servers differ in which characters they escape, and in which case. */
const unescapePath = ({ pathname }: URL): string =>
  pathname.replace(/%(?!2f)[\da-f]{2}/gi, (escape) => String.fromCharCode(parseInt(escape.slice(1), 16)));

/** Under the folder of `start`. A last name with no extension is taken for a folder, which is the narrower guess. */
export function isUnder(url: URL, start: URL): boolean {
  const folder = unescapePath(start).replace(/\/([^/]*\.\w{1,5})?$/, '');
  return url.host === start.host && `${unescapePath(url)}/`.startsWith(`${folder}/`);
}

/** Sites serve the files of all their pages from one script, as `/download.php?id=7` or `/download/7`, under none of them. */
export const isDownloadScript = ({ pathname, search }: URL): boolean =>
  (search !== '' || /\/\d+(\/|$)/.test(pathname)) &&
  /download|attachment|\b(down|dl|getfile)\b/i.test(pathname + search);
