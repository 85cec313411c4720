// The first screen takes every kind of file. Those that are not subtitles or texts go where they belong.
import { causeOf } from '../../../base/errors';
import type { OtherFile } from '../../../formats/containers';
import { fileNameOf } from '../../../importing/names';
import { offerTables } from '../../corpus/state/offered';
import type { JobControl } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { openReviewFiles } from '../../review/state/open-files';
import { restoreBackup } from '../../team/state/restore';
import { aboutFile } from './messages';

/** Gives the address of the screen that takes the files on, if one does. */
export async function handOver(files: readonly OtherFile[], control: JobControl): Promise<string | undefined> {
  const [backups, reviews, tables] = ['backup', 'review', 'table'].map((kind) =>
    files.filter((file) => file.kind === kind),
  );
  for (const { path, blob } of backups) {
    try {
      notify(aboutFile(fileNameOf(path), await restoreBackup(blob, control)));
    } catch (error) {
      control.signal?.throwIfAborted();
      notify(aboutFile(fileNameOf(path), causeOf(error)), { tone: 'error' });
    }
  }
  const round = reviews.length ? await openReviewFiles(reviews, control) : undefined;
  if (tables.length) return offerTables(tables);
  return round && `/review/${round}`;
}
