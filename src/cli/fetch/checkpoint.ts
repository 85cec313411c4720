// Where a crawl stopped short, kept in its folder so that the next run goes on from there.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { replaceFile } from '../replacement';

const Url = v.pipe(
  v.string(),
  v.url(),
  v.transform((href) => new URL(href)),
);

const Link = v.object({
  /** What it is known by: the address that was linked to, less any session id. */
  url: Url,
  /** What to ask for. */
  target: Url,
  depth: v.number(),
  /** How many pages have stood in for it, and passed it on by a refresh or a raw link. */
  hops: v.number(),
  /** None for an address that the user gave. */
  page: v.optional(v.object({ url: Url, encoding: v.string() })),
});

const Checkpoint = v.object({
  starts: v.array(Url),
  seen: v.array(v.string()),
  left: v.array(Link),
  sessions: v.array(v.tuple([v.string(), v.boolean()])),
});

export type Link = v.InferOutput<typeof Link>;
export type Checkpoint = v.InferOutput<typeof Checkpoint>;

export class CheckpointFile {
  readonly path: string;

  /** `crawl` is whatever decides which links are followed. Imports pass over a name that begins with `._`. */
  constructor(folder: string, crawl: unknown) {
    const id = createHash('sha256').update(JSON.stringify(crawl)).digest('hex').slice(0, 8);
    this.path = join(folder, `._awase-crawl-${id}.json`);
  }

  /** With a damaged one, the crawl begins again. */
  read(): Checkpoint | undefined {
    if (!existsSync(this.path)) return undefined;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Checkpoint), readFileSync(this.path, 'utf8'));
    return parsed.success ? parsed.output : undefined;
  }

  write(checkpoint: Checkpoint): void {
    replaceFile(this.path, JSON.stringify(checkpoint));
  }

  remove(): void {
    if (existsSync(this.path)) rmSync(this.path);
  }
}
