// The first screen takes every kind of file. Those that are not subtitles or texts go where they belong.
import type { OtherFile } from '../../formats/containers';
import { fileNameOf } from '../../importing/names';
import { words } from '../../importing/phrases';
import { causeOf } from '../../model/phrase';
import { restoreBackup } from '../backup/restore';
import type { JobControl } from '../jobs';
import { notify } from '../notices';
import { aboutFile } from './phrases';

/** Gives the address of the screen that takes the files on, if one does. */
export async function handOver(files: readonly OtherFile[], control: JobControl): Promise<string | undefined> {
  let address: string | undefined;
  for (const { path, blob, kind } of files) {
    try {
      notify(aboutFile(fileNameOf(path), kind === 'backup' ? await restoreBackup(blob, control) : words[kind]));
      if (kind !== 'backup') address = kind === 'table' ? '/corpus' : '/review';
    } catch (error) {
      control.signal?.throwIfAborted();
      notify(aboutFile(fileNameOf(path), causeOf(error)), { tone: 'error' });
    }
  }
  return address;
}
