// `awase fetch` keeps a record in each folder of where its files came from. docs/fetching.md has the format.
import * as v from 'valibot';
import { digest } from '../../base/hash';
import type { InputFile, Origin } from '../../model/input';

export const ORIGINS_FILE = 'awase-origins.jsonl';

const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    url: v.string(),
    date: v.string(),
    sha256: v.string(),
    etag: v.optional(v.string()),
    lastModified: v.optional(v.string()),
  }),
);

export type Download = v.InferOutput<typeof Line>;

/** The last line for each name stands. A line that was cut short is passed over. */
export function parseOrigins(text: string): Download[] {
  const lines = text.split('\n').map((line) => v.safeParse(Line, line));
  const downloads = lines.flatMap((line) => (line.success ? [line.output] : []));
  return [...new Map(downloads.map((download) => [download.name, download])).values()];
}

const isRecord = ({ path }: InputFile): boolean => path.split('/').at(-1) === ORIGINS_FILE;

/** The files without their folders' records. Each that is still as it was downloaded has its origin. */
export async function withOrigins(files: readonly InputFile[]): Promise<InputFile[]> {
  const byPath = new Map<string, Download>();
  for (const { path, blob } of files.filter(isRecord)) {
    const folder = path.slice(0, -ORIGINS_FILE.length);
    for (const download of parseOrigins(await blob.text())) byPath.set((folder + download.name).normalize(), download);
  }
  const result: InputFile[] = [];
  for (const file of files) {
    if (isRecord(file)) continue;
    const download = byPath.get(file.path.normalize());
    const origin = download && (await verifyOrigin(file.blob, download));
    result.push(origin ? { ...file, origin } : file);
  }
  return result;
}

async function verifyOrigin(blob: Blob, { url, date, sha256 }: Download): Promise<Origin | undefined> {
  return (await digest(new Uint8Array(await blob.arrayBuffer()))) === sha256 ? { url, date } : undefined;
}
