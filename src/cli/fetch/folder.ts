// The folder that a crawl saves to. It writes over no file but an earlier download of the same address, left untouched.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { ORIGINS_FILE, parseOrigins, type Download } from '../../formats/containers/origins';
import { replaceFile } from '../replacement';
import { withoutPossibleIds } from './sessions';

/** What a server tells a file's versions by. */
export type Validators = Pick<Download, 'etag' | 'lastModified'>;

export interface SavedDownload extends Download {
  readonly path: string;
}

const sha256 = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

/** What tells a file from another of its name. */
const MARK = / \[[\da-f]{8}\](?=\.\w+$)/;

const contentKey = (path: string, hash: string): string =>
  join(hash, ...path.replace(MARK, '').split(sep).map(withoutPossibleIds));

function holds(path: string, hash: string): boolean {
  try {
    return sha256(readFileSync(path)) === hash;
  } catch {
    return false;
  }
}

export class DownloadFolder {
  private readonly byUrl = new Map<string, SavedDownload>();
  /** In lower case, since the folder may be copied to a file system that ignores case. */
  private readonly urlByPath = new Map<string, string>();
  private readonly pathByContent = new Map<string, string>();

  constructor(private readonly root: string) {
    const paths = existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }) : [];
    for (const record of paths.filter((path) => basename(path) === ORIGINS_FILE).map((path) => join(root, path))) {
      for (const download of parseOrigins(readFileSync(record, 'utf8')))
        this.remember({ ...download, path: join(dirname(record), basename(download.name)) });
    }
  }

  /** The last download of an address, unless its file has gone since. */
  find(url: string): SavedDownload | undefined {
    const saved = this.byUrl.get(url);
    return saved && existsSync(saved.path) ? saved : undefined;
  }

  /** Where a download would go. */
  pathFor(url: string, names: readonly string[], hash?: string): string {
    const earlier = this.find(url);
    if (earlier && holds(earlier.path, earlier.sha256)) return earlier.path;
    const wanted = join(this.root, ...names);
    const extension = extname(wanted);
    for (let attempt = 0; ; attempt++) {
      const mark = attempt ? ` [${sha256(`${attempt} ${url}`).slice(0, 8)}]` : '';
      const path = wanted.slice(0, wanted.length - extension.length) + mark + extension;
      if ((this.urlByPath.get(path.toLowerCase()) ?? url) !== url) continue;
      // A run that was stopped may have saved this very file, and not yet recorded it.
      if (!existsSync(path) || (hash && holds(path, hash))) return path;
    }
  }

  /** Gives the file's path, or nothing if these bytes have been saved for this address, or under this name. */
  save(url: string, names: readonly string[], bytes: Uint8Array, validators: Validators): string | undefined {
    const hash = sha256(bytes);
    const earlier = this.find(url);
    if (earlier?.sha256 === hash) {
      if (earlier.etag !== validators.etag || earlier.lastModified !== validators.lastModified)
        this.record({ ...earlier, ...validators });
      return undefined;
    }
    // Some sites give a file a new address on every visit.
    const copy = this.pathByContent.get(contentKey(join(this.root, ...names), hash));
    if (!earlier && copy && existsSync(copy)) return undefined;
    const path = this.pathFor(url, names, hash);
    replaceFile(path, bytes);
    this.record({ path, name: basename(path), url, date: new Date().toISOString(), sha256: hash, ...validators });
    return path;
  }

  private record(saved: SavedDownload): void {
    const { path, ...download } = saved;
    const record = join(dirname(path), ORIGINS_FILE);
    // A full disk may have cut the last line short.
    const isCut = existsSync(record) && /[^\n]$/.test(readFileSync(record, 'utf8').slice(-1));
    appendFileSync(record, `${isCut ? '\n' : ''}${JSON.stringify(download)}\n`);
    this.remember(saved);
  }

  private remember(saved: SavedDownload): void {
    if (saved.date >= (this.byUrl.get(saved.url)?.date ?? '')) this.byUrl.set(saved.url, saved);
    this.pathByContent.set(contentKey(saved.path, saved.sha256), saved.path);
    this.urlByPath.set(saved.path.toLowerCase(), saved.url);
  }
}
