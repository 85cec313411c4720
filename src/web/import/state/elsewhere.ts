// The first screen takes every kind of file. Those that are not subtitles or texts go where they belong.
import type { OtherFile } from '../../../formats/containers';
import { offerTables } from '../../corpus/state/offered';
import type { JobControl } from '../../kit/jobs';
import { openReviewFiles } from '../../review/state/open-files';
import { restoreBackups } from '../../team/state/restore';

/** What a step brought, when it is one thing to look at. */
export type Arrival = { readonly is: 'episode' | 'sample' | 'round'; readonly id: string } | { readonly is: 'tables' };

export async function handOver(files: readonly OtherFile[], control: JobControl): Promise<Arrival | undefined> {
  const [backups, reviews, tables] = ['backup', 'review', 'table'].map((kind) =>
    files.filter((file) => file.kind === kind),
  );
  await restoreBackups(backups, control);
  control.signal?.throwIfAborted();
  const round = reviews.length ? await openReviewFiles(reviews, control) : undefined;
  if (!tables.length) return round ? { is: 'round', id: round } : undefined;
  offerTables(tables);
  return { is: 'tables' };
}
